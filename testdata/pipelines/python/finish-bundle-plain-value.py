# finish_bundle yields a bare list.
import apache_beam as beam


class Batch(beam.DoFn):
    def start_bundle(self):
        self.rows = []

    def process(self, row):
        self.rows.append(row)

    def finish_bundle(self):
        yield self.rows


with beam.Pipeline() as p:
    p | beam.Create([1]) | "Batch" >> beam.ParDo(Batch())
