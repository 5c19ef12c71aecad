# The window's start is read in the global window.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([1]) | "Start" >> beam.Map(lambda n, w=beam.DoFn.WindowParam: w.start.to_utc_datetime())
