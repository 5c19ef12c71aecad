# The key is an object of a plain class.
import apache_beam as beam


class Customer:
    def __init__(self, name):
        self.name = name


with beam.Pipeline() as p:
    p | beam.Create(["a"]) | "Key" >> beam.Map(lambda n: (Customer(n), 1)) | beam.GroupByKey()
