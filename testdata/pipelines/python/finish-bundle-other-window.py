# finish_bundle emits in the global window, in a windowed PCollection.
import apache_beam as beam
from apache_beam.transforms import window


class Batch(beam.DoFn):
    def process(self, n):
        self.last = n

    def finish_bundle(self):
        yield window.GlobalWindows.windowed_value(("last", self.last))


with beam.Pipeline() as p:
    p | beam.Create([1]) | beam.WindowInto(window.FixedWindows(60)) | beam.ParDo(Batch()) | beam.GroupByKey()
