# AsDict is used on plain strings.
import apache_beam as beam

with beam.Pipeline() as p:
    codes = p | "Codes" >> beam.Create(["north", "south"])
    p | beam.Create([2]) | "Look up" >> beam.Map(lambda n, codes: codes.get(n), beam.pvalue.AsDict(codes))
