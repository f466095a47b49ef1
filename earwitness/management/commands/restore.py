from argparse import ArgumentParser
from pathlib import Path
from shlex import quote
from typing import Any

from django.core.management import CommandError

from earwitness.upkeep.restore import restore, restore_clips
from listen.models import Presentation, Study
from scoring.command import BaseCommand
from scoring.models import Batch, Clip


class Command(BaseCommand):
    help = "Bring a backup into an empty data folder, after checking it against its hashes."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        how = parser.add_mutually_exclusive_group()
        how.add_argument("--replace", action="store_true", help="replace existing data, keeping a copy of it")
        how.add_argument("--clips-only", action="store_true", help="only mend missing or altered clips")

    def handle(self, *, file: Path, replace: bool, clips_only: bool, **options: Any) -> None:
        if clips_only:
            self.stdout.write(f"Clips mended: {restore_clips(file)}.")
        else:
            self.restore(file, replace)
        if missing := sum(not clip.path.exists() for clip in Clip.objects.iterator()):
            raise CommandError(
                f"Missing clips that this backup lacks too: {missing:,}. Run: earwitness doctor"
            )

    def restore(self, file: Path, replace: bool) -> None:
        replaced = restore(file, replace=replace)
        batches, studies = Batch.objects.count(), Study.objects.count()
        answers = Presentation.objects.answers().count()
        self.stdout.write(f"Restored. Batches: {batches:,}. Studies: {studies:,}. Answers: {answers:,}.")
        if replaced:
            self.stdout.write(f"To undo this, run: earwitness restore --replace {quote(str(replaced))}")
