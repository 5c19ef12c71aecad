# The argument is skip_header_lines.
import apache_beam as beam

with beam.Pipeline() as p:
    p | beam.io.ReadFromText("orders.csv", skip_header=1)
