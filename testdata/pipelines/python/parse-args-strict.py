# parse_args is used in place of parse_known_args.
import argparse

import apache_beam as beam

with beam.Pipeline() as p:
    parser = argparse.ArgumentParser()
    parser.add_argument("--input")
    parser.parse_args(["--input=orders.csv", "--runner=DirectRunner", "--job_name=orders"])
