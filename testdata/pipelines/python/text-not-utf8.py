# The file is in Latin-1.
import apache_beam as beam

with beam.Pipeline() as p:
    p | "Read" >> beam.io.ReadFromText("latin1.csv") | beam.Map(print)
