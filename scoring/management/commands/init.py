from argparse import ArgumentParser
from pathlib import Path
from shlex import quote
from typing import Any

from scoring.command import BaseCommand
from scoring.contract.preparing.drafting import draft_sweep
from scoring.contract.sweep import read_sweep
from scoring.inputs.errors import InputError
from scoring.management.options import add_renders_arguments, write_new
from scoring.renders.listing import list_any


class Command(BaseCommand):
    help = "Draft a sweep file from the renders in a folder, or from a manifest of them."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_renders_arguments(parser)
        where = parser.add_mutually_exclusive_group()
        where.add_argument(
            "-o", "--output", type=Path, metavar="FILE", help="where to write it (default: FOLDER/sweep.yaml)"
        )
        where.add_argument("--print", action="store_true", help="print the draft, and write no file")

    def handle(self, *args: Any, **options: Any) -> None:
        source = options["renders"]
        root, listing = list_any(source, options["pattern"], options["zeros"])
        if options["print"]:
            home = None if listing.pattern or listing.manifest else root.folder
            self.stdout.write(draft_sweep(root, listing, home=home))
        else:
            path = options["output"] or (source.parent if listing.manifest else source) / "sweep.yaml"
            self.save(path, draft_sweep(root, listing, home=path.parent))
        for note in listing.unread_notes:
            self.stderr.write(note)

    def save(self, path: Path, draft: str) -> None:
        write_new(path, draft, "Name another file with -o, or use --print.")
        self.stdout.write(f"Wrote {path}. Read it through: its comments mark what was guessed.")
        try:
            read_sweep(path)
        except InputError as error:
            self.stdout.write(f"Before it can be scored:\n{error}")
        self.stdout.write(f"To list what is still to render: earwitness plan {quote(str(path))}")
