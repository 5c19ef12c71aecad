# The runner's name is wrong.
import apache_beam as beam

with beam.Pipeline() as p:
    beam.Pipeline(runner="DirectRuner")
