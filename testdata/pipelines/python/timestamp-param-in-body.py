# TimestampParam is used inside the function.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([1]) | "Time" >> beam.Map(lambda n: beam.DoFn.TimestampParam.to_utc_datetime())
