# ConfigParser skips a file that is not there.
import configparser

import apache_beam as beam

settings = configparser.ConfigParser()
settings.read("shop.ini")

with beam.Pipeline() as p:
    p | beam.Create([settings["orders"]["table"]])
