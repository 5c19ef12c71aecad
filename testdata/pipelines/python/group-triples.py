# GroupByKey is given tuples of three values.
import apache_beam as beam


def split(line):
    return tuple(line.split(","))


with beam.Pipeline() as p:
    p | beam.Create(["a,b,c"]) | beam.Map(split) | "Group" >> beam.GroupByKey()
