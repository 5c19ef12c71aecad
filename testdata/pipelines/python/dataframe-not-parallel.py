# The operation needs all rows on one worker.
import apache_beam as beam
from apache_beam.dataframe.io import read_csv

with beam.Pipeline() as p:
    (p | read_csv("orders.csv")).amount.median()
