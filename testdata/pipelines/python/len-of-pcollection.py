# A PCollection is treated as a list.
import apache_beam as beam

with beam.Pipeline() as p:
    print(len(p | beam.Create(["a", "b"])))
