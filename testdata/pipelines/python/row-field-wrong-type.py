# A string is put in an int field.
import typing

import apache_beam as beam


class Order(typing.NamedTuple):
    id: int


beam.coders.registry.register_coder(Order, beam.coders.RowCoder)


with beam.Pipeline() as p:
    p | beam.Create(["1"]) | "Order" >> beam.Map(lambda n: Order(n)).with_output_types(Order) | beam.Reshuffle()
