# process returns a pair in place of yielding it.
import apache_beam as beam


class Key(beam.DoFn):
    def process(self, line):
        return line, line


with beam.Pipeline() as p:
    p | beam.Create(["north"]) | "Key" >> beam.ParDo(Key()) | "Group" >> beam.GroupByKey()
