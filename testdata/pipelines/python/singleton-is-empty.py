# AsSingleton has no default.
import apache_beam as beam

with beam.Pipeline() as p:
    rate = p | "Rate" >> beam.Create([1]) | beam.Filter(lambda n: n > 1)
    p | beam.Create([2]) | "Scale" >> beam.Map(lambda n, r: n * r, beam.pvalue.AsSingleton(rate))
