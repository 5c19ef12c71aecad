# A function is applied without beam.Map.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([1]) | "Double" >> (lambda n: 2 * n)
