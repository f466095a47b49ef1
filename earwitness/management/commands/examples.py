from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from scoring.command import BaseCommand
lazy from earwitness.demo.examples import write_examples


class Command(BaseCommand):
    help = "Write the synthesized clips and simulated ratings that the tutorials use."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "folder", nargs="?", type=Path, default=Path("examples"), help="default: examples"
        )

    def handle(self, *, folder: Path, **options: Any) -> None:
        for path, what in write_examples(folder).items():
            self.stdout.write(f"{path}: {what}")
