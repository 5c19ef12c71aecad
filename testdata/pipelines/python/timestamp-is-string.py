# The event time is left as text.
import apache_beam as beam
from apache_beam.transforms import window

with beam.Pipeline() as p:
    p | beam.Create(["2026-03-01T10:00:00Z"]) | "Stamp" >> beam.Map(lambda at: window.TimestampedValue(at, at))
