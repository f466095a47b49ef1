from argparse import ArgumentParser
from pathlib import Path
from shlex import quote
from typing import Any

from scoring.actor import command_line_actor
from scoring.batches.confirming import confirm, find_candidate
from scoring.batches.later_clips import RendersGone
from scoring.batches.printing import print_confirmation
from scoring.batches.schemas import confirmation_json
from scoring.command import BaseCommand, add_json_option, find
from scoring.contract.judging.findings import REVISE
from scoring.inputs.errors import InputError
from scoring.models import Batch
from scoring.terminal import progress_bar


class Command(BaseCommand):
    help = "Check a passed candidate on its holdout seeds, a long render and the concept's neutral captions."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("batch", type=int, metavar="BATCH")
        parser.add_argument("name", metavar="NAME")
        parser.add_argument(
            "--sweep", type=Path, metavar="PATH", help="the sweep file or folder of renders, if it has moved"
        )
        add_json_option(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        candidate = find_candidate(find(Batch.objects.all(), options["batch"]), options["name"])
        try:
            with progress_bar() as progress:
                confirmation = confirm(
                    candidate, actor=command_line_actor(), path=options["sweep"], progress=progress
                )
        except RendersGone as error:
            raise InputError(f"{error} Or say where they are with --sweep.") from error
        if options["json"]:
            self.print_json(confirmation_json(confirmation))
            return
        print_confirmation(self.console, confirmation_json(confirmation))
        sweep = quote(candidate.batch.source or "SWEEP.yaml")
        if any(check.gate.reason.endswith(REVISE) for check in confirmation.result.checks):
            self.stdout.write(f'To revise the concept: earwitness concept revise {sweep} --reason "WHY"')
        if confirmation.status == "incomplete":
            self.stdout.write(
                f"To list what to render: earwitness plan {sweep} --confirm {quote(candidate.name)}"
            )
