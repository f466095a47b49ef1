import tempfile
from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from scoring.command import BaseCommand, add_json_option
from scoring.selftest import attacks, language_models, screens


class Command(BaseCommand):
    help = (
        "Synthesize each known cheat, and check that the right gate stops it. Exit status 1 if one does not."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_json_option(parser)

    def handle(self, *, json: bool, **options: Any) -> None:
        outcomes = []
        with tempfile.TemporaryDirectory() as scratch:
            for part in (attacks, language_models, screens):
                for outcome in part.run(Path(scratch, part.__name__)):
                    outcomes.append(outcome)
                    if not json:
                        self.stdout.write(outcome.line)
        if json:
            self.print_json([asdict(outcome) | {"right": outcome.is_right} for outcome in outcomes])
        if wrong := sum(not outcome.is_right for outcome in outcomes):
            raise CommandError(f"{wrong} of {len(outcomes)} cases came out wrong.")
        if not json:
            self.stdout.write(f"All {len(outcomes)} cases came out right.")
