# CoGroupByKey is given dicts.
import json

import apache_beam as beam

with beam.Pipeline() as p:
    orders = p | "Orders" >> beam.Create(['{"id": 1, "a": 2, "b": 3}']) | beam.Map(json.loads)
    {"orders": orders} | "Join" >> beam.CoGroupByKey()
