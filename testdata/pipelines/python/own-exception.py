# The pipeline's own check fails, in words that sound like IAM.
import apache_beam as beam


def approve(order):
    raise RuntimeError("customer is not authorized for credit")


with beam.Pipeline() as p:
    p | beam.Create([1]) | "Approve" >> beam.Map(approve)
