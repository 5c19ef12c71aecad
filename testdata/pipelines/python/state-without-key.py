# A stateful DoFn is given elements with no key.
import apache_beam as beam
from apache_beam.transforms import userstate


class Seen(beam.DoFn):
    SEEN = userstate.BagStateSpec("seen", beam.coders.VarIntCoder())

    def process(self, n, seen=beam.DoFn.StateParam(SEEN)):
        seen.add(n)
        yield n


with beam.Pipeline() as p:
    p | beam.Create([1]) | "Seen" >> beam.ParDo(Seen())
