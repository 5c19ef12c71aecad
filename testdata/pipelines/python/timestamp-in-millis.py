# The event time is in milliseconds.
import apache_beam as beam
from apache_beam.transforms import window


def day(element, at=beam.DoFn.TimestampParam):
    return at.to_utc_datetime().date()


with beam.Pipeline() as p:
    p | beam.Create([1772359200000]) | beam.Map(lambda at: window.TimestampedValue(at, at)) | "Day" >> beam.Map(day)
