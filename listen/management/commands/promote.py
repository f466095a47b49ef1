from argparse import ArgumentParser
from typing import Any

from listen.management.printing import print_notes, print_study
from listen.promotion import promote
from listen.studies import describe
from scoring.actor import command_line_actor
from scoring.command import BaseCommand, add_json_option, find
from scoring.models import Batch


class Command(BaseCommand):
    help = "Promote passed candidates, and make their sentinel: 12 trials that check the score by ear."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("batch", type=int, metavar="BATCH")
        parser.add_argument(
            "--candidates", nargs="+", metavar="NAME", help="default: the best that passed and is not refuted"
        )
        add_json_option(parser)

    def handle(self, *, batch: int, candidates: list[str] | None, json: bool, **options: Any) -> None:
        sentinel = promote(find(Batch.objects.all(), batch), actor=command_line_actor(), names=candidates)
        study, names = sentinel.study, list(sentinel.promoted.values_list("name", flat=True))
        if json:
            self.print_json(describe(study) | {"promoted": names})
            return
        self.console.print(f"Promoted: {', '.join(names)}.")
        self.console.print(f"The sentinel is {study.trial_count} trials, about {study.minutes} min.")
        print_notes(self.console, study.notes)
        print_study(self.console, study)
