# GroupByKey lacks its brackets.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([("a", 1)]) | beam.GroupByKey
