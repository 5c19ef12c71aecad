# max is combined over no elements.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([1]) | beam.Filter(lambda n: n > 1) | "Max" >> beam.CombineGlobally(max)
