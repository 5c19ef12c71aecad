# A loop applies the same label twice.
import apache_beam as beam

with beam.Pipeline() as p:
    orders = p | beam.Create([{"country": "de"}])
    for country in ["de", "fr"]:
        orders | "Keep country" >> beam.Filter(lambda o, c=country: o["country"] == c)
