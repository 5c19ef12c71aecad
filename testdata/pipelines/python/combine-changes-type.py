# The function cannot take its own results.
import apache_beam as beam


def total(orders):
    return sum(order["amount"] for order in orders)


with beam.Pipeline() as p:
    p | beam.Create([("a", {"amount": n}) for n in range(30)]) | "Total" >> beam.CombinePerKey(total)
