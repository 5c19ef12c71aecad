# Map is given a generator function.
import apache_beam as beam


def words(line):
    yield from line.split()


with beam.Pipeline() as p:
    p | beam.Create(["a b"]) | "Words" >> beam.Map(words) | beam.Reshuffle()
