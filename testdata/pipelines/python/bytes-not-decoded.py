# A message's bytes are split with a str.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([b"1,2"]) | "Split" >> beam.Map(lambda data: data.split(","))
