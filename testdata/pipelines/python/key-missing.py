# One record lacks a field.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([{"id": 1}]) | "Coupon" >> beam.Map(lambda order: order["coupon"])
