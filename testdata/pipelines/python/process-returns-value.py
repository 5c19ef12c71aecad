# process returns a number in place of yielding it.
import apache_beam as beam


class Length(beam.DoFn):
    def process(self, line):
        return len(line)


with beam.Pipeline() as p:
    p | beam.Create(["a"]) | "Length" >> beam.ParDo(Length())
