# A side input has session windows.
import apache_beam as beam
from apache_beam.transforms import window

with beam.Pipeline() as p:
    visits = p | "Visits" >> beam.Create([1]) | beam.WindowInto(window.Sessions(60))
    p | beam.Create([1]) | beam.Map(lambda n, visits: n, beam.pvalue.AsList(visits))
