# The header is read as a record.
import apache_beam as beam


def amount(line):
    return float(line.split(",")[2])


with beam.Pipeline() as p:
    p | beam.io.ReadFromText("orders.csv") | "Amount" >> beam.Map(amount)
