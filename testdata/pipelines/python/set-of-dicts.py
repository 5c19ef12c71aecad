# Dicts are gathered into a set.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([{"id": 1}]) | "Set" >> beam.combiners.ToSet()
