# int is applied straight to every line.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create(["amount", "4"]) | "Amount" >> beam.Map(int)
