# The file is only on the launching machine.
import apache_beam as beam


def rate(currency):
    with open("rates.csv") as file:
        return file.read()


with beam.Pipeline() as p:
    p | beam.Create(["eur"]) | "Rate" >> beam.Map(rate)
