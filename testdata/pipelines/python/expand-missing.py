# A composite defines process in place of expand.
import apache_beam as beam


class Keep(beam.PTransform):
    def __init__(self, label):
        self.wanted = label

    def process(self, lines):
        return lines | beam.Filter(lambda line: line == self.wanted)


with beam.Pipeline() as p:
    p | beam.Create(["a"]) | Keep("a")
