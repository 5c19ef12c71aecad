# The CombineFn has no brackets.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([1]) | "Mean" >> beam.CombineGlobally(beam.combiners.MeanCombineFn)
