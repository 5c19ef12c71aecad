# A Row is read with square brackets.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([beam.Row(total=2)]) | "Total" >> beam.Map(lambda row: row["total"])
