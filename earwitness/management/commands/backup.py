from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from earwitness.upkeep.backup import write_backup
from scoring.command import BaseCommand


class Command(BaseCommand):
    help = "Write the database and every clip to one new zip file. Listeners can go on answering meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        backup = write_backup(file)
        size = f"{file.stat().st_size / 1e6:,.1f} MB"
        self.stdout.write(f"Wrote and verified {file}: the database and {backup.clips:,} clips, {size}.")
        if backup.left_out:
            raise CommandError(
                f"Missing or altered clips left out: {len(backup.left_out)}. Run: earwitness doctor"
            )
