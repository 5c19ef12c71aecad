# AsSingleton is used on two elements.
import apache_beam as beam

with beam.Pipeline() as p:
    limits = p | "Limits" >> beam.Create([1, 2])
    p | beam.Create([2]) | "Cap" >> beam.Map(min, beam.pvalue.AsSingleton(limits))
