# The variable is set only on the launching machine.
import os

import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([1]) | "Call" >> beam.Map(lambda n: os.environ["ORDERS_API_URL"])
