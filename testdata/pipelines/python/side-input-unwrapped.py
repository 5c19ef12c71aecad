# A PCollection is passed without AsList or AsDict.
import apache_beam as beam

with beam.Pipeline() as p:
    rates = p | "Rates" >> beam.Create([("eur", 1.1)])
    p | beam.Create([2]) | beam.Map(lambda n, rates: n * rates["eur"], rates)
