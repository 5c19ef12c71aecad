# Milliseconds are read as seconds.
from datetime import datetime

import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.Create([1772359200000]) | "Time" >> beam.Map(lambda at: datetime.fromtimestamp(at))
