# A PCollection is treated as a list.
import apache_beam as beam

with beam.Pipeline() as p:
    for name in p | beam.Create(["a", "b"]):
        print(name)
