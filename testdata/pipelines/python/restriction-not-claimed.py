# A splittable DoFn stops before its range ends.
import apache_beam as beam
from apache_beam.io.restriction_trackers import OffsetRange, OffsetRestrictionTracker


class Pages(beam.transforms.core.RestrictionProvider):
    def initial_restriction(self, count):
        return OffsetRange(0, count)

    def create_tracker(self, pages):
        return OffsetRestrictionTracker(pages)

    def restriction_size(self, count, pages):
        return pages.size()


class Fetch(beam.DoFn):
    def process(self, count, tracker=beam.DoFn.RestrictionParam(Pages())):
        if tracker.try_claim(0):
            yield 0


with beam.Pipeline() as p:
    p | beam.Create([10]) | "Fetch" >> beam.ParDo(Fetch())
