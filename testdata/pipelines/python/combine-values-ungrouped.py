# CombineValues needs a GroupByKey before it.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([("a", 1)]) | "Total" >> beam.CombineValues(sum)
