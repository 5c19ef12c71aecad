# Amounts are summed before they are converted.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([("a", "1"), ("a", "2")]) | "Sum" >> beam.CombinePerKey(sum)
