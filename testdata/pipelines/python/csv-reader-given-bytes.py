# Beam opens files in binary mode.
import csv

import apache_beam as beam
from apache_beam.io import fileio

with beam.Pipeline() as p:
    p | fileio.MatchFiles("orders.csv") | fileio.ReadMatches() | "Rows" >> beam.FlatMap(lambda f: csv.reader(f.open()))
