# get() is called while the pipeline is built.
import apache_beam as beam
from apache_beam.options.pipeline_options import PipelineOptions


class Options(PipelineOptions):
    @classmethod
    def _add_argparse_args(cls, parser):
        parser.add_value_provider_argument("--run_date")


with beam.Pipeline() as p:
    p | beam.Create([Options().run_date.get()])
