from argparse import ArgumentParser
from typing import Any

from listen.management.printing import print_notes, print_study
from listen.models import Study
from listen.results.eligibility import Standing, standings
from listen.studies.manage import describe, usable_links
from listen.studies.promotion import promote
from scoring.actor import command_line_actor
from scoring.command import BaseCommand, add_json_option, find
from scoring.models import Batch


class Command(BaseCommand):
    help = "Promote passed candidates, and make their sentinel: 12 trials that check the score by ear."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("batch", type=int, metavar="BATCH")
        parser.add_argument(
            "--candidates", nargs="+", metavar="NAME", help="default: the best that passed and is not refuted"
        )
        add_json_option(parser)

    def handle(self, *, batch: int, candidates: list[str] | None, json: bool, **options: Any) -> None:
        found = find(Batch.objects.all(), batch)
        earlier = set(found.sentinels.all())
        sentinel = promote(found, actor=command_line_actor(), names=candidates)
        study, names = sentinel.study, list(sentinel.promoted.values_list("name", flat=True))
        if json:
            self.print_json(describe(study) | {"promoted": names})
            return
        self.console.print(
            f"{'Already promoted' if sentinel in earlier else 'Promoted'}: {', '.join(names)}."
        )
        self.console.print(f"The sentinel is {study.trial_count} trials, about {study.minutes} min.")
        print_notes(self.console, study.notes)
        if news := _what_became_of(study):
            self.console.print(f"\nStudy {study.pk} was made earlier, and {news}")
        else:
            print_study(self.console, study)


def _what_became_of(study: Study) -> str | None:
    """None while a link still opens a session."""
    if Standing.COUNTED in standings(study).values():
        return f"is answered. Run: earwitness verdicts {study.pk}"
    if study.closed:
        return "was closed without a valid session."
    if usable_links(study):
        return None
    return "no session counts. On the study's page, offer a retake or add a link."
