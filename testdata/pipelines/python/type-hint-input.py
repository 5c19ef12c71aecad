# A step that takes ints is given strings.
import apache_beam as beam


def double(n: int) -> int:
    return 2 * n


with beam.Pipeline() as p:
    p | beam.Create(["1"]) | "Double" >> beam.Map(double)
