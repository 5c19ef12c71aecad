# Map is given a DoFn.
import apache_beam as beam


class Split(beam.DoFn):
    def process(self, line):
        yield line.split(",")


with beam.Pipeline() as p:
    p | beam.Create(["a,b"]) | beam.Map(Split())
