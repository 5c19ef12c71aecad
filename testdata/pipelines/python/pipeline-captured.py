# A lambda refers to a PCollection.
import apache_beam as beam


def enrich(orders, rates):
    return orders | "Enrich" >> beam.Map(lambda order: (order, rates | beam.combiners.ToDict()))


with beam.Pipeline() as p:
    enrich(p | beam.Create([1]), p | "Rates" >> beam.Create([("eur", 1.1)]))
