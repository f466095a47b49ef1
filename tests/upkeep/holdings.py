"""What the stored data amounts to, in terms that outlast a change to its tables."""

import csv
import hashlib
import io

from django.apps import apps

from listen.models import Session, Study
from listen.results.exports import answers_csv
from scoring.models import Batch

# Columns that a later export adds must not change the record.
ANSWER_COLUMNS = (
    *("listener", "external_id", "condition", "system", "item", "a_hash", "b_hash", "position", "swapped"),
    *("choice", "correct", "rating", "answered"),
)


def holdings():
    ours = (
        model for model in apps.get_models() if model._meta.app_label in ("earwitness", "listen", "scoring")
    )
    return {
        "rows": {model._meta.label: model.objects.count() for model in ours},
        "batches": {str(batch.pk): _candidates(batch) for batch in Batch.objects.order_by("pk")},
        "answers": {str(study.pk): _answers(study) for study in Study.objects.order_by("pk")},
        "unfinished": {
            session.listener.token: session.position
            for session in Session.objects.filter(finished=None, listener__declined=None).order_by("pk")
        },
    }


def _candidates(batch):
    return [
        f"{each.name}: {each.status}, rank {each.rank}, score {each.score}"
        for each in batch.result.candidates
    ]


def _answers(study):
    rows = csv.DictReader(io.StringIO("".join(answers_csv(study)).removeprefix("\ufeff")))
    lines = [" ".join(row[column] for column in ANSWER_COLUMNS) for row in rows]
    return f"{len(lines)} rows, {hashlib.sha256(repr(lines).encode()).hexdigest()[:16]}"
