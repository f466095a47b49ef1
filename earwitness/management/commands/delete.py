from argparse import ArgumentParser
from typing import Any

from earwitness.upkeep.deletion import delete_batch
from scoring.command import BaseCommand, find
from scoring.models import Batch


class Command(BaseCommand):
    help = "Delete a batch and its unanswered studies, and free the clips that nothing else needs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("batch", type=int)

    def handle(self, *, batch: int, **options: Any) -> None:
        freed = delete_batch(find(Batch.objects.all(), batch))
        self.stdout.write(f"Deleted batch {batch}. Clips freed: {freed:,}.")
