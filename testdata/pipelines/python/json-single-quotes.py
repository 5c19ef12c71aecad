# The producer wrote str(dict).
import json

import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([str({"id": 1})]) | "Parse" >> beam.Map(lambda line: json.loads(line))
