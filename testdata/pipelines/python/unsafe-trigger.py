# The trigger fires once and then drops data.
import apache_beam as beam
from apache_beam.transforms import trigger, window

with beam.Pipeline() as p:
    (
        p
        | beam.Create([("a", 1)])
        | beam.WindowInto(window.GlobalWindows(), trigger.AfterCount(5), trigger.AccumulationMode.DISCARDING)
        | beam.GroupByKey()
    )
