# A composite forgets to return its output.
import apache_beam as beam


class Clean(beam.PTransform):
    def expand(self, lines):
        lines | beam.Map(str.strip)


with beam.Pipeline() as p:
    p | beam.Create([" a"]) | Clean() | beam.Map(print)
