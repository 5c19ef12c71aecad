# A windowed global combine keeps its default.
import apache_beam as beam
from apache_beam.transforms import window

with beam.Pipeline() as p:
    p | beam.Create([1]) | beam.WindowInto(window.FixedWindows(60)) | beam.CombineGlobally(sum)
