# head() needs an order.
import apache_beam as beam
from apache_beam.dataframe.io import read_csv

with beam.Pipeline() as p:
    (p | read_csv("orders.csv")).head(5)
