# A side input is given to the constructor.
import apache_beam as beam


class Convert(beam.DoFn):
    def __init__(self, rates):
        self.rates = rates

    def process(self, amount):
        yield amount * self.rates["eur"]


with beam.Pipeline() as p:
    rates = p | "Rates" >> beam.Create([("eur", 1.1)])
    p | beam.Create([2]) | "Convert" >> beam.ParDo(Convert(beam.pvalue.AsDict(rates)))
