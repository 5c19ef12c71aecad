# The first step is not a source.
import apache_beam as beam

with beam.Pipeline() as p:
    p | "Upper" >> beam.Map(str.upper) | beam.io.WriteToText("out")
