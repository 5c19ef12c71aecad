# The size came from an option with no type.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([1]) | beam.WindowInto(beam.window.FixedWindows("60"))
