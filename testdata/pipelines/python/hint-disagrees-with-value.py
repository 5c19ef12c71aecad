# The hint says str, and the value is None.
import apache_beam as beam


def coupon(order) -> str:
    return order.get("coupon")


with beam.Pipeline() as p:
    p | beam.Create([{"id": 1}]) | "Coupon" >> beam.Map(coupon) | beam.Reshuffle()
