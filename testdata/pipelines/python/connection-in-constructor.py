# A DoFn opens a database in __init__.
import sqlite3

import apache_beam as beam


class Lookup(beam.DoFn):
    def __init__(self):
        self.db = sqlite3.connect(":memory:")

    def process(self, key):
        yield self.db.execute("select ?", (key,)).fetchone()


with beam.Pipeline() as p:
    p | beam.Create(["a"]) | beam.ParDo(Lookup())
