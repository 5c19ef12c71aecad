# An options class declares one of Beam's own.
import apache_beam as beam
from apache_beam.options.pipeline_options import PipelineOptions


class Options(PipelineOptions):
    @classmethod
    def _add_argparse_args(cls, parser):
        parser.add_argument("--project")


with beam.Pipeline() as p:
    Options().get_all_options()
