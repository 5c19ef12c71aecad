# A schema transform is given dicts.
import apache_beam as beam
from apache_beam.dataframe.convert import to_dataframe

with beam.Pipeline() as p:
    to_dataframe(p | beam.Create(["a"]) | beam.Map(lambda name: {"name": name}))
