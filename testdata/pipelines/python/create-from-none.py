# What should supply the list gave None.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create({}.get("shops"))
