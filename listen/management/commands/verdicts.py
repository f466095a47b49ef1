from argparse import ArgumentParser
from typing import Any

from listen.models import Study
from scoring.command import BaseCommand, add_json_option, find


class Command(BaseCommand):
    help = "Show what a study's listeners heard, beside each candidate's gates and score."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("study", type=int, help="the study's number")
        add_json_option(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        self.show(find(Study.objects.all(), options["study"]), as_json=options["json"])

    def show(self, study: Study, *, as_json: bool) -> None:
        from listen.results.disagreements import describe
        from listen.results.terminal import print_verdicts

        if as_json:
            self.print_json(describe(study))
        else:
            print_verdicts(self.console, describe(study))
