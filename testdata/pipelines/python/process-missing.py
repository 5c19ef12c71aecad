# The method is misnamed.
import apache_beam as beam


class Parse(beam.DoFn):
    def process_element(self, line):
        yield line


with beam.Pipeline() as p:
    p | beam.Create(["a"]) | "Parse" >> beam.ParDo(Parse())
