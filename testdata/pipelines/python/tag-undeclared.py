# The tag that is read is misspelt.
import apache_beam as beam

with beam.Pipeline() as p:
    outputs = p | beam.Create([1]) | beam.FlatMap(lambda n: [n]).with_outputs("rejected", main="good")
    outputs.rejects | beam.Map(print)
