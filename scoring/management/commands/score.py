from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from scoring.actor import command_line_actor
from scoring.batches.printing import print_batch, print_next_steps
from scoring.batches.schemas import batch_json
from scoring.batches.storing import score_and_store
from scoring.command import BaseCommand, add_json_option
from scoring.terminal import progress_bar


class Command(BaseCommand):
    help = "Score a sweep, and store it as a batch. Exit status: 0 if scored, vetoes included; 2 if refused."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("sweep", type=Path, metavar="SWEEP.yaml")
        parser.add_argument(
            "--scheduler", metavar="ADDRESS", help="measure on a Dask cluster: tcp://HOST:PORT"
        )
        add_json_option(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        with progress_bar() as progress:
            batch = score_and_store(
                options["sweep"],
                actor=command_line_actor(),
                progress=progress,
                scheduler=options["scheduler"],
            )
        data = batch_json(batch)
        if options["json"]:
            self.print_json(data)
        else:
            print_batch(self.console, data)
            print_next_steps(self.console, data)
