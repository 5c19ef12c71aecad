# Top is given dicts with no key.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([{"amount": 1}, {"amount": 2}]) | "Top" >> beam.combiners.Top.Of(1)
