# process is annotated with the element's type.
import apache_beam as beam


class Length(beam.DoFn):
    def process(self, line: str) -> int:
        yield len(line)


with beam.Pipeline() as p:
    p | beam.Create(["a"]) | beam.ParDo(Length())
