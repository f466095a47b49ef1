from argparse import ArgumentParser
from typing import Any

from listen.models import Study
from scoring.command import BaseCommand, add_json_option, find
lazy from listen.results.analysis import analyse, describe
lazy from listen.results.terminal import print_results


class Command(BaseCommand):
    help = "Show a study's results: a verdict on each candidate or condition, or a table of its systems."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("study", type=int, help="the study's number")
        add_json_option(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        self.show(find(Study.objects.all(), options["study"]), as_json=options["json"])

    def show(self, study: Study, *, as_json: bool) -> None:
        if as_json:
            self.print_json(describe(study))
        else:
            print_results(self.console, analyse(study))
