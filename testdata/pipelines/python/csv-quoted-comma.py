# split breaks a quoted field.
import apache_beam as beam


def parse(line):
    order, customer, amount = line.split(",")
    return order, customer, amount


with beam.Pipeline() as p:
    p | beam.Create(['7,"Bolts, Nuts and Co",12.5']) | "Parse" >> beam.Map(parse)
