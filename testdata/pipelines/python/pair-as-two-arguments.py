# Map is used in place of MapTuple.
import apache_beam as beam


def describe(word, count):
    return f"{word}: {count}"


with beam.Pipeline() as p:
    p | beam.Create([("a", 1)]) | "Describe" >> beam.Map(describe)
