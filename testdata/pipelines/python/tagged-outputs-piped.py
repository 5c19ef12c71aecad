# The tuple of outputs is used as one PCollection.
import apache_beam as beam

with beam.Pipeline() as p:
    outputs = p | beam.Create([1]) | beam.FlatMap(lambda n: [n]).with_outputs("bad", main="good")
    outputs | beam.GroupByKey()
