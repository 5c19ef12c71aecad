# No method has @on_timer.
import apache_beam as beam
from apache_beam.transforms import timeutil, userstate


class Expire(beam.DoFn):
    EXPIRY = userstate.TimerSpec("expiry", timeutil.TimeDomain.WATERMARK)

    def process(self, pair, expiry=beam.DoFn.TimerParam(EXPIRY)):
        expiry.set(10)


with beam.Pipeline() as p:
    p | beam.Create([("a", 1)]) | beam.ParDo(Expire())
