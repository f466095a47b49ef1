from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from scoring.command import BaseCommand, add_json_option
from scoring.contract.layout import open_sweep
from scoring.contract.planning import Wanted, missing_renders
from scoring.models import Concept
from scoring.terminal import table


class Command(BaseCommand):
    help = "List the renders that a sweep still lacks."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("sweep", type=Path, metavar="SWEEP.yaml")
        parser.add_argument(
            "--confirm", action="append", default=[], metavar="NAME", help="also what confirming NAME needs"
        )
        add_json_option(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        layout = open_sweep(options["sweep"])
        concept = Concept.objects.filter(name__iexact=layout.spec.concept.name).first()
        captions = concept.neutral_captions if concept and options["confirm"] else {}
        is_frozen = concept is not None and concept.revisions.exists()
        wanted = missing_renders(
            layout, onboard=not is_frozen, confirm=options["confirm"], captions=list(captions)
        )
        if options["json"]:
            self.print_json({"missing": [vars(each) for each in wanted], "neutral_captions": captions})
        elif not wanted:
            self.console.print("Nothing is missing.")
        else:
            self.print_table(wanted, layout.root.folder)
            for name, prompt in captions.items():
                self.console.print(f"Neutral caption {name}: {prompt}")

    def print_table(self, wanted: list[Wanted], folder: Path) -> None:
        rows = (
            (
                each.kind if each.required else "listen (optional)",
                each.variant or "",
                str(each.seed),
                f"{each.scale:g}",
                f"{each.duration:g} s",
                str(
                    Path(each.path).relative_to(folder)
                    if Path(each.path).is_relative_to(folder)
                    else each.path
                ),
            )
            for each in wanted
        )
        columns = ("Kind", "Variant", "Seed", "Scale", "Duration", "Path")
        self.console.print(table(columns, rows, right=columns[2:5]))
        self.console.print(f"{len(wanted):,} to render, under {folder}.")
        if any(each.add_to_manifest for each in wanted):
            self.console.print("Give each a row in the manifest, if it has none.")
