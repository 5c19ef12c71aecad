# The function returns a partition that does not exist.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([5]) | "Split" >> beam.Partition(lambda n, count: n, 3)
