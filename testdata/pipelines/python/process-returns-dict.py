# process returns a dict, so its keys become the elements.
import apache_beam as beam


class Parse(beam.DoFn):
    def process(self, line):
        return {"id": line}


with beam.Pipeline() as p:
    p | beam.Create(["a"]) | beam.ParDo(Parse()) | "Id" >> beam.Map(lambda order: order["id"])
