# A stream is grouped without a window.
import apache_beam as beam
from apache_beam.testing.test_stream import TestStream

with beam.Pipeline() as p:
    p | TestStream().add_elements([("a", 1)]) | beam.GroupByKey()
