# A function returns None for bad records, and Map passes that on.
import apache_beam as beam


def parse(line):
    if line:
        return {"id": line}


with beam.Pipeline() as p:
    p | beam.Create(["a", ""]) | beam.Map(parse) | "Id" >> beam.Map(lambda order: order.get("id"))
