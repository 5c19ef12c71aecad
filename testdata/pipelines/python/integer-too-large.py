# An id needs more than 64 bits.
import apache_beam as beam


def to_id(text: str) -> int:
    return int(text, 16)


with beam.Pipeline() as p:
    p | beam.Create(["f" * 32]) | "Id" >> beam.Map(to_id) | beam.Reshuffle()
