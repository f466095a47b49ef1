from argparse import ArgumentParser
from dataclasses import asdict
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from earwitness.upkeep.doctor import Fault, clip_faults, database_advice, database_faults
from scoring.command import BaseCommand, add_json_option
from scoring.models import Clip

MEND_CLIPS = "Score those sweeps again, or run: earwitness restore --clips-only BACKUP"


class Command(BaseCommand):
    help = (
        "Check every stored clip against its hash, and the database file. Exit status 1 if any is at fault."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_json_option(parser)

    def handle(self, *, json: bool, **options: Any) -> None:
        database = database_faults()
        # A damaged database cannot say which clips there should be.
        clips, checked = ([], 0) if database else (clip_faults(), Clip.objects.count())
        if json:
            self.print_json({"checked": checked, "clips": list(map(asdict, clips)), "database": database})
        else:
            summary = f"Clips checked in {settings.CLIPS_ROOT}: {checked:,}. At fault: {len(clips):,}."
            self.stdout.write("\n".join([*database, *map(_line, clips), summary]))
        if database or clips:
            raise CommandError(database_advice() if database else MEND_CLIPS)


def _line(fault: Fault) -> str:
    users = [f"batch {pk}" for pk in fault.batches] + [f"study {pk}" for pk in fault.studies]
    return f"{fault.state}: {fault.clip[:12]} {' '.join(fault.names[:1])} ({', '.join(users) or 'unused'})"
