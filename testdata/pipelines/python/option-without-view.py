# A custom option is read from the base class.
import apache_beam as beam
from apache_beam.options.pipeline_options import PipelineOptions

with beam.Pipeline() as p:
    p | beam.io.ReadFromText(PipelineOptions(["--input=orders.csv"]).input)
