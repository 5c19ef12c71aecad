# process lacks self.
import apache_beam as beam


class Parse(beam.DoFn):
    def process(line):
        yield line


with beam.Pipeline() as p:
    p | beam.Create(["a"]) | "Parse" >> beam.ParDo(Parse())
