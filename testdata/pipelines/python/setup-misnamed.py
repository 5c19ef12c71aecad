# The client is made in a method that Beam never calls.
import apache_beam as beam


class Lookup(beam.DoFn):
    def set_up(self):
        self.client = {}

    def process(self, key):
        yield self.client.get(key)


with beam.Pipeline() as p:
    p | beam.Create(["a"]) | "Lookup" >> beam.ParDo(Lookup())
