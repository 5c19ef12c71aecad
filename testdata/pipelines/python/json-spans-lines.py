# An indented JSON file is read line by line.
import json

import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.io.ReadFromText("indented.json") | "Parse" >> beam.Map(json.loads)
