# The label is followed by | in place of >>.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([1]) | "Double" | beam.Map(lambda n: 2 * n)
