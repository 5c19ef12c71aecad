# Create is given a string.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create("orders.csv") | beam.Map(print)
