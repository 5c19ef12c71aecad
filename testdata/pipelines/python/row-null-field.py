# A field that may be None is not Optional.
import typing

import apache_beam as beam


class Order(typing.NamedTuple):
    id: int
    coupon: str


beam.coders.registry.register_coder(Order, beam.coders.RowCoder)


with beam.Pipeline() as p:
    p | beam.Create([1]) | "Order" >> beam.Map(lambda n: Order(n, None)).with_output_types(Order) | beam.Reshuffle()
