from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from scoring.command import BaseCommand, add_json_option
from scoring.contract.files.opening import open_sweep
from scoring.contract.preparing.planning import Wanted, missing_renders
from scoring.contract.registry import contract_for
from scoring.contract.sweep import Sweep
from scoring.models import Concept
from scoring.terminal import filled_table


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
        wanted = missing_renders(
            layout,
            onboard=not _is_frozen(concept, layout.spec),
            confirm=options["confirm"],
            captions=list(captions),
        )
        notes = contract_for(layout.spec).enlarged(layout.spec)[1]
        if options["json"]:
            missing = [vars(each) for each in wanted]
            self.print_json({"missing": missing, "neutral_captions": captions, "notes": notes})
            return
        if wanted:
            self.print_table(wanted, layout.root.folder)
            notes += [f"Neutral caption {name}: {prompt}" for name, prompt in captions.items()]
        for line in notes if wanted else ["Nothing is missing.", *notes]:
            self.console.print(line)

    def print_table(self, wanted: list[Wanted], folder: Path) -> None:
        rows = [_cells(each, folder) for each in wanted]
        self.console.print(filled_table(rows, right=("Seed", "Scale", "Duration")))
        self.console.print(f"{len(wanted):,} to render, under {folder}.")
        if any(each.add_to_manifest for each in wanted):
            self.console.print("Give each a row in the manifest, if it has none.")


def _is_frozen(concept: Concept | None, spec: Sweep) -> bool:
    """A direction that another contract froze is of no use to this one."""
    revision = concept.revisions.order_by("number").last() if concept else None
    frozen = revision.frozen.settings if revision else {}
    return (frozen.get("contract"), frozen.get("host")) == (contract_for(spec).version, spec.host)


def _cells(wanted: Wanted, folder: Path) -> dict[str, str]:
    path = Path(wanted.path)
    return {
        "Kind": wanted.kind if wanted.required else "listen (optional)",
        "Variant": wanted.variant or "",
        "Prompt": wanted.prompt or "",
        "Seed": str(wanted.seed),
        "Scale": f"{wanted.scale:g}",
        "Duration": f"{wanted.duration:g} s",
        "Path": str(path.relative_to(folder) if path.is_relative_to(folder) else path),
    }
