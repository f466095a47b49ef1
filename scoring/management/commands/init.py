from argparse import ArgumentParser
from pathlib import Path
from shlex import quote
from typing import Any

from scoring.command import BaseCommand
from scoring.contract.drafting import draft_sweep
from scoring.contract.sweep import read_sweep
from scoring.inputs.errors import InputError


class Command(BaseCommand):
    help = "Draft FOLDER/sweep.yaml from the renders in FOLDER."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, metavar="FOLDER")
        parser.add_argument("--print", action="store_true", help="print the draft, and write no file")

    def handle(self, *args: Any, **options: Any) -> None:
        draft, path = draft_sweep(options["folder"]), options["folder"] / "sweep.yaml"
        if options["print"]:
            self.stdout.write(draft)
            return
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(draft)
        except OSError as error:
            raise InputError(f"{path} was not written: {error.strerror}. --print shows the draft.") from error
        self.stdout.write(f"Wrote {path}. Read it through: its comments mark what was guessed.")
        try:
            read_sweep(path)
        except InputError as error:
            self.stdout.write(f"Before it can be scored:\n{error}")
        self.stdout.write(f"To list what is still to render: earwitness plan {quote(str(path))}")
