from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from listen.models import Study
from scoring.actor import command_line_actor
from scoring.command import BaseCommand, add_json_option, find


class Command(BaseCommand):
    help = "Test the built-in metrics, and any of your own, against a study's answers."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("study", type=int, help="the study's number")
        parser.add_argument(
            "files",
            nargs="*",
            type=Path,
            metavar="METRIC.csv",
            help="run,value or run,side,value or clip,value; kept with the study, under the file's name",
        )
        parser.add_argument(
            "--against", metavar="METRIC", help="whose rho the others are compared with (score)"
        )
        add_json_option(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        from listen.results.comparison import comparisons, describe, reference_among
        from listen.results.metrics import read_metric, store_metrics
        from listen.results.terminal import print_comparison
        from listen.results.verdicts import study_verdicts

        study, against = find(Study.objects.all(), options["study"]), options["against"]
        actor = command_line_actor()
        metrics = [read_metric(study, path, file_name=str(path), actor=actor) for path in options["files"]]
        if against and against not in (metric.name for metric in metrics):
            reference_among(comparisons(study_verdicts(study)), against)  # refused before anything is stored
        store_metrics(metrics)
        data = describe(study, against=against)
        if options["json"]:
            self.print_json(data)
        else:
            print_comparison(self.console, data)
