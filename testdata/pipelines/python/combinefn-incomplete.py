# A CombineFn lacks merge_accumulators.
import apache_beam as beam


class Total(beam.CombineFn):
    def create_accumulator(self):
        return 0

    def add_input(self, total, n):
        return total + n

    def extract_output(self, total):
        return total


with beam.Pipeline() as p:
    p | beam.Create([("a", 1), ("a", 2)]) | "Total" >> beam.CombinePerKey(Total())
