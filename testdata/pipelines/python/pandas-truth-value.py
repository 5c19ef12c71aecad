# A Series is used in an if.
import apache_beam as beam
import pandas


def large(amounts):
    series = pandas.Series(amounts)
    return series if series > 10 else None


with beam.Pipeline() as p:
    p | beam.Create([[5, 20]]) | "Large" >> beam.Map(large)
