# The launch leaves out an argument.
import argparse

import apache_beam as beam

with beam.Pipeline() as p:
    parser = argparse.ArgumentParser()
    parser.add_argument("--run_date", required=True)
    parser.parse_known_args()
