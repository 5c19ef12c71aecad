# Only one of two times has a zone.
from datetime import datetime

import apache_beam as beam


def is_past(text):
    return datetime.fromisoformat(text) < datetime.now()


with beam.Pipeline() as p:
    p | beam.Create(["2026-03-01T10:00:00+00:00"]) | "Past" >> beam.Filter(is_past)
