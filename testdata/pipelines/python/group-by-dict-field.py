# GroupBy reads a name as an attribute.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([{"shop": "a"}]) | beam.GroupBy("shop")
