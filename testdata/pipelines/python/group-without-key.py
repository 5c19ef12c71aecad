# GroupByKey is given plain strings.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create(["a", "b"]) | "Group" >> beam.GroupByKey()
