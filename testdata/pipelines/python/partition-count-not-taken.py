# The function is also given the number of partitions.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([1]) | "Split" >> beam.Partition(lambda n: n % 2, 2)
