from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path
from typing import Any

from django.db.models import Count, Max

from scoring.actor import command_line_actor
from scoring.command import BaseCommand, add_json_option, find
from scoring.concepts import policy
from scoring.concepts.history import history
from scoring.contract.printing import print_axis
from scoring.inputs.errors import InputError, suggestion
from scoring.models import Batch, Concept
from scoring.terminal import number, progress_bar, table
lazy from scoring.batches import storing
lazy from scoring.batches.printing import print_batch
lazy from scoring.batches.schemas import batch_json
lazy from scoring.concepts.leniency import looser_settings


class Command(BaseCommand):
    help = "List concepts, show one, revise its measurement, sign off captions, or set neutral captions."

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", metavar="ACTION")
        listing = actions.add_parser("list", help="list the concepts (the default)")

        show = actions.add_parser("show", help="show a concept's measurement, captions and history")
        show.add_argument("name", metavar="NAME")

        revise = actions.add_parser("revise", help="score a sweep, and make its measurement a new revision")
        revise.add_argument("sweep", type=Path, metavar="SWEEP.yaml")
        revise.add_argument("--reason", required=True, help="why the measurement changes")

        sign_off = actions.add_parser(
            "sign-off", help="approve a batch's captions, so that it can be promoted"
        )
        sign_off.add_argument("batch", type=int, metavar="BATCH")

        neutral = actions.add_parser("neutral", help="add or remove prompts that a winner must also hold on")
        neutral.add_argument("name", metavar="NAME")
        neutral.add_argument("--add", nargs=2, action="append", default=[], metavar=("CAPTION", "PROMPT"))
        neutral.add_argument("--remove", action="append", default=[], metavar="CAPTION")
        for action in (listing, show, revise):
            add_json_option(action)

    def handle(self, *args: Any, **options: Any) -> None:
        as_json = options.get("json", False)
        match options["action"]:
            case "show":
                self.show(policy.find_concept(options["name"]), as_json)
            case "revise":
                self.revise(options["sweep"], options["reason"], as_json)
            case "sign-off":
                self.sign_off(find(Batch.objects.all(), options["batch"]))
            case "neutral":
                self.neutral(policy.find_concept(options["name"]), dict(options["add"]), options["remove"])
            case _:
                self.list_concepts(as_json)

    def list_concepts(self, as_json: bool) -> None:
        counted = Concept.objects.annotate(
            revision=Max("revisions__number"), count=Count("batches", distinct=True)
        )
        rows = list(counted.order_by("name").values_list("name", "revision", "count"))
        if as_json:
            self.print_json(
                {"concepts": [dict(zip(("name", "revision", "batches"), row, strict=True)) for row in rows]}
            )
        elif rows:
            cells = ((name, str(revision or "not frozen"), str(count)) for name, revision, count in rows)
            self.console.print(table(("Concept", "Revision", "Batches"), cells))
        else:
            self.console.print("There is no concept yet. `earwitness score SWEEP.yaml` makes the first.")

    def show(self, concept: Concept, as_json: bool) -> None:
        data = concept_json(concept)
        if as_json:
            self.print_json(data)
            return
        self.console.print(concept.name, style="bold")
        for each in data["revisions"]:
            self.console.print(
                f"Revision {each['number']}, by {each['researcher']}: {each['reason']} "
                f"Candidates tried on its holdout seeds: {each['holdout_uses']}."
            )
        for each in data["revisions"][-1:]:
            self.console.print(
                table(("Frozen", ""), ((key, str(value)) for key, value in each["settings"].items()))
            )
            print_axis(self.console, each["axis"])
        for side, caption in (concept.approved_captions or {}).items():
            self.console.print(f"Approved {side} caption: {caption}")
        self.print_neutral(concept)
        self.print_history(data["history"])
        for batch in Batch.objects.filter(pk__in=data["unsigned_batches"]):
            self.console.print(
                f"Batch {batch.pk} waits for: earwitness concept sign-off {batch.pk}", style="bold"
            )
            self.print_diff(batch)

    def print_history(self, points: list[dict[str, Any]]) -> None:
        rows = (
            (
                *(str(point[key] or "") for key in ("batch", "name", "revision", "best")),
                number(point["score"], 3),
                ", ".join(point["goodhart"]),
            )
            for point in points
        )
        self.console.print(table(("Batch", "Sweep", "Revision", "Best", "Score", "Goodhart walk"), rows))

    def revise(self, sweep: Path, reason: str, as_json: bool) -> None:
        with progress_bar() as progress:
            batch = storing.score_and_store(
                sweep, actor=command_line_actor(), progress=progress, revision_reason=reason
            )
        if as_json:
            self.print_json(batch_json(batch))
        else:
            print_batch(self.console, batch_json(batch))

    def sign_off(self, batch: Batch) -> None:
        self.print_diff(batch)
        policy.sign_off(batch, actor=command_line_actor())
        self.console.print(
            f"The captions of batch {batch.pk} are the approved ones for {batch.require_concept().name}."
        )

    def print_diff(self, batch: Batch) -> None:
        for change in policy.caption_diff(batch):
            self.console.print(f"- {change.side}: {change.approved or '(none)'}", style="red")
            self.console.print(f"+ {change.side}: {change.brought or '(none)'}", style="green")
        for pole in batch.spec.concept.plus, batch.spec.concept.minus:
            self.console.print(f"Listeners are asked about {pole.label}{pole.hint and f' ({pole.hint})'}.")
        for line in looser_settings(batch):
            self.console.print(f"Looser than the default: {line}", style="yellow")
        for note in batch.notes:
            self.console.print(note)

    def neutral(self, concept: Concept, added: dict[str, str], removed: list[str]) -> None:
        captions = concept.neutral_captions
        for name in removed:
            if name not in captions:
                raise InputError(
                    f"{concept.name} has no neutral caption {name!r}.{suggestion(name, captions)}"
                )
        kept = {name: prompt for name, prompt in captions.items() if name not in removed}
        policy.set_neutral_captions(concept, kept | added, actor=command_line_actor())
        self.print_neutral(concept)

    def print_neutral(self, concept: Concept) -> None:
        lines = [f"Neutral caption {name}: {prompt}" for name, prompt in concept.neutral_captions.items()]
        self.console.print("\n".join(lines) or "There are no neutral captions.")


def concept_json(concept: Concept) -> dict[str, Any]:
    """For researchers only: it holds the neutral captions."""
    fields = ("number", "researcher", "reason", "holdout_uses")
    return {
        "concept": concept.name,
        "approved_captions": concept.approved_captions,
        "neutral_captions": concept.neutral_captions,
        "unsigned_batches": list(
            policy.unsigned_batches().filter(concept=concept).values_list("pk", flat=True)
        ),
        "revisions": [
            {field: getattr(each, field) for field in fields} | each.measurement
            for each in concept.revisions.all()
        ],
        "history": [asdict(point) | {"created": point.created.isoformat()} for point in history(concept)],
    }
