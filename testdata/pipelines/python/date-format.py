# The format lacks fractions of a second.
from datetime import datetime

import apache_beam as beam


def parse(text):
    return datetime.strptime(text, "%Y-%m-%dT%H:%M:%SZ")


with beam.Pipeline() as p:
    p | beam.Create(["2026-03-01T10:00:00.250Z"]) | "Parse" >> beam.Map(parse)
