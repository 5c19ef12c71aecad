# json.dumps is given a datetime.
import datetime
import json

import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([{"at": datetime.datetime(2026, 3, 1)}]) | "Format" >> beam.Map(lambda row: json.dumps(row))
