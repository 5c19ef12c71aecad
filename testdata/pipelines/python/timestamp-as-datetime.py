# A Timestamp is not a datetime.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([1]) | "Day" >> beam.Map(lambda n, at=beam.DoFn.TimestampParam: at.strftime("%F"))
