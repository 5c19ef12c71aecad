# A trigger is set without an accumulation mode.
import apache_beam as beam
from apache_beam.transforms import trigger, window

with beam.Pipeline() as p:
    p | beam.Create([1]) | beam.WindowInto(window.FixedWindows(60), trigger.Repeatedly(trigger.AfterCount(5)))
