# The label is on the wrong side.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([1]) | beam.Map(str) >> "Format"
