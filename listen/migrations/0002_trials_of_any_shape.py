"""Trials get blocks and stimuli, an answer becomes a presentation with responses, and sentences become codes.

Every trial, answer and session keeps its id, and every step of a session its number.
"""

import re
from collections import defaultdict
from typing import Any

from django.db import migrations, models
from django.db.models import CASCADE, PROTECT, RESTRICT, F
from django.utils.crypto import salted_hmac

from scoring.models.fields import SeedField

ROUND = 6  # steps of the headphone check
_PAIRS, _EXAMPLE = (
    r"In (?P<count>\d+) of (?P<total>\d+) pairs, ",
    r".*?\. One is (?P<examples>.*)\.",
)
NOTES = {
    "level axis": r"Loudness is the concept of (?P<names>.*), so those clips play as rendered\.",
    "no references": r"Batch (?P<batch>\d+) has no onboard ladders.*",
    "no low scorer": r"No candidate scores under half.*",
    "borrowed": r"The low scorers are borrowed from batch (?P<batch>\d+)\.",
    "same audio": _PAIRS + "a and b are the same audio" + _EXAMPLE,
    "unequal lengths": _PAIRS + "a and b differ in length" + _EXAMPLE,
    "no controls": r"These answers came from another tool.*",
    "undecided": r"Undecided or unanswered trials.*: (?P<count>[\d,]+)\.",
    "resent": r"Sessions that were in the file more than once.*: (?P<count>[\d,]+)\.",
    "several stimuli": r"Some trial ids hold several stimuli.*",
    "sentence": r"(?P<text>.*)",
}
VOID_REASONS = {"": "", "Failed": "headphones", "Missed": "broken", "Rated": "untouched"}  # by the first word
RESPONSES = """
    INSERT INTO listen_response (presentation_id, stimulus_id, value)
    SELECT answer.id, stimulus.id, CASE WHEN choice = 'broken' THEN 2 WHEN choice IN ('b', 'degraded') THEN 1 ELSE 0 END
    FROM listen_presentation answer LEFT JOIN listen_stimulus stimulus
    ON stimulus.trial_id = answer.trial_id AND choice NOT IN ('a', 'b') ORDER BY answer.id
"""


def convert(apps: Any, schema_editor: Any) -> None:
    def rows(model: str) -> Any:
        return apps.get_model("listen", model).objects.using(schema_editor.connection.alias)

    for study in rows("Study"):
        study.note_codes, study.levels_checked = [_coded(note) for note in study.note_codes], False
        study.save()
        _convert_trials(study, rows)
    schema_editor.execute(RESPONSES)
    heard = rows("Presentation").exclude(trial__a=None)
    heard.filter(trial__b=None).update(order=[0])
    heard.exclude(trial__b=None).filter(swapped=False).update(order=[0, 1])
    heard.filter(swapped=True).update(order=[1, 0])
    for study in rows("Study").exclude(kind="imported"):
        _convert_sessions(study, rows)
    # PostgreSQL alters no table that still has constraints to check.
    schema_editor.connection.check_constraints()


def _coded(sentence: str) -> dict[str, Any]:
    code, found = next((code, m) for code, form in NOTES.items() if (m := re.fullmatch(form, sentence, re.S)))
    values = found.groupdict()
    numbers = {key: int(values[key].replace(",", "")) for key in values.keys() & {"count", "total", "batch"}}
    examples = {key: [values[key]] for key in values.keys() & {"examples"}}
    return {"code": code, **values, **numbers, **examples}


def _convert_trials(study: Any, rows: Any) -> None:
    trials = rows("Trial").filter(study=study)
    for method in dict.fromkeys(trials.values_list("method", flat=True)):
        settings = {"music": False} if (method, study.kind) == ("damage", "pairs") else {}
        block = rows("Block").create(
            study=study, method=method, settings=settings, position=1 + (method == "damage")
        )
        trials.filter(method=method).update(block=block)
    for index, letter in enumerate("ab"):
        trials.filter(expected_letter=letter).update(expected=index)
        clips = trials.exclude(**{letter: None}).values_list(
            "pk", letter, f"{letter}_name", f"{letter}_gain", f"{letter}_frames"
        )
        rows("Stimulus").bulk_create(
            rows("Stimulus").model(
                trial_id=pk, index=index, clip_id=clip, name=name, gain=gain, frames=frames
            )
            for pk, clip, name, gain, frames in clips
        )
    for pk, side, *clips in (
        trials.exclude(b=None).exclude(condition=None).values_list("pk", "side", "a", "b")
    ):
        trials.filter(pk=pk).update(item=" ".join([*sorted(clip[:16] for clip in clips), side]).strip())


def _convert_sessions(study: Any, rows: Any) -> None:
    trials = rows("Trial").filter(study=study).in_bulk()
    if study.headphone_check:
        block = rows("Block").create(study=study, method="headphones", position=0)
        check = rows("Trial").create(study=study, block=block, role="check", expected=0)
    for session in rows("Session").filter(listener__study=study).select_related("listener"):
        session.plan = [
            [pk, [1, 0] if swapped else [0, 1] if trials[pk].b_id else [0]] for pk, swapped in session.plan
        ]
        session.void_reason = VOID_REASONS[session.void_reason.partition(" ")[0]]
        session.flags = ["repeats" if "repeats" in flag else "references" for flag in session.flags]
        if session.finished:
            session.controls = _controls(rows("Presentation").filter(session=session), trials)
        if study.headphone_check:
            _convert_check(session, check, rows)
        session.save()


def _controls(answers: Any, trials: Any) -> dict[str, list[int]]:
    choices = dict(answers.values_list("trial", "choice"))
    outcomes = defaultdict(list)
    for pk, choice in choices.items():
        trial = trials[pk]
        if trial.role == "broken":
            outcomes["broken"].append(choice == "broken")
        elif trial.method == "damage" and trial.role in ("zero", "reference"):
            outcomes["untouched"].append(choice != "broken")
        elif trial.role == "reference":
            outcomes["references"].append(choice == trial.expected_letter)
        elif trial.original_id in choices:
            outcomes["repeats"].append(choice == choices[trial.original_id])
    return {kind: [sum(passed), len(passed)] for kind, passed in outcomes.items()}


def _convert_check(session: Any, check: Any, rows: Any) -> None:
    """Its steps join the plan, with each tone in the place where the listener's page may already have it."""
    results, orders = session.headphones, []
    for number in range(ROUND if len(results) < ROUND or all(results[:ROUND]) else 2 * ROUND):
        message = f"{session.listener.token}/{session.attempt}/{number}"
        tone = int(salted_hmac("headphones", message, algorithm="sha256").hexdigest(), 16) % 3
        orders.append([(slot - tone) % 3 for slot in range(3)])
    answers = rows("Presentation").filter(session=session)
    # In two moves, so that no two answers hold one position on the way.
    answers.update(position=F("position") + len(session.plan) + len(results))
    answers.update(position=F("position") - len(session.plan))
    for position, right in enumerate(results):
        shown = answers.create(
            session=session, trial=check, position=position, order=orders[position], created=session.started
        )
        # Only rightness was kept, so a miss is stored as the first of the two plain noises.
        rows("Response").create(presentation=shown, value=0 if right else 1)
    session.plan = [[check.pk, order] for order in orders] + session.plan
    session.position += len(results)


def _id() -> Any:
    return "id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")


def _add(model: str, **fields: Any) -> list[migrations.AddField]:
    return [migrations.AddField(model, name, field) for name, field in fields.items()]


def _remove(model: str, *names: str) -> list[migrations.RemoveField]:
    return [migrations.RemoveField(model, name) for name in names]


def _choices(*roles: str) -> list[tuple[str, str]]:
    return [(role, role.title()) for role in roles]


class Migration(migrations.Migration):
    dependencies = [("listen", "0001_initial")]

    operations = [
        migrations.RenameModel("Answer", "Presentation"),
        migrations.RenameField("presentation", "response_ms", "milliseconds"),
        migrations.RenameField("study", "notes", "note_codes"),
        migrations.RenameField("trial", "expected", "expected_letter"),
        migrations.CreateModel(
            "Block",
            [
                _id(),
                ("study", models.ForeignKey("listen.study", CASCADE, related_name="blocks")),
                ("method", models.CharField(max_length=20)),
                ("settings", models.JSONField(default=dict)),
                ("position", models.PositiveSmallIntegerField(default=1)),
            ],
            {
                "ordering": ["position", "pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("study", "method"), name="one_block_per_method")
                ],
            },
        ),
        migrations.CreateModel(
            "Stimulus",
            [
                _id(),
                ("trial", models.ForeignKey("listen.trial", CASCADE, related_name="stimuli", db_index=False)),
                ("index", models.PositiveSmallIntegerField()),
                (
                    "condition",
                    models.ForeignKey("listen.condition", CASCADE, null=True, related_name="stimuli"),
                ),
                ("clip", models.ForeignKey("scoring.clip", PROTECT, null=True, related_name="stimuli")),
                ("name", models.TextField(blank=True)),
                ("gain", models.FloatField(default=1)),
                ("frames", models.PositiveBigIntegerField(default=0)),
            ],
            {
                "ordering": ["trial_id", "index"],
                "verbose_name_plural": "stimuli",
                "constraints": [
                    models.UniqueConstraint(fields=("trial", "index"), name="one_stimulus_per_index")
                ],
            },
        ),
        migrations.CreateModel(
            "Response",
            [
                _id(),
                (
                    "presentation",
                    models.ForeignKey(
                        "listen.presentation", CASCADE, related_name="responses", db_index=False
                    ),
                ),
                (
                    "stimulus",
                    models.ForeignKey("listen.stimulus", RESTRICT, null=True, related_name="responses"),
                ),
                ("value", models.FloatField()),
            ],
            {"indexes": [models.Index(fields=["presentation", "stimulus", "value"], name="responses_whole")]},
        ),
        *_add(
            "study",
            plan_met=models.BooleanField(default=False),
            levels_checked=models.BooleanField(default=True),
            screen_out_code=models.CharField(blank=True, max_length=200),
            screen_out_url=models.URLField(blank=True, max_length=500),
            no_consent_code=models.CharField(blank=True, max_length=200),
            no_consent_url=models.URLField(blank=True, max_length=500),
            language=models.CharField(default="en", max_length=10),
            instructions=models.TextField(blank=True),
            questionnaire=models.JSONField(default=list),
        ),
        *_add(
            "condition",
            role=models.CharField(
                blank=True,
                choices=[("reference", "Reference"), ("anchor35", "Low Anchor"), ("anchor70", "Mid Anchor")],
                max_length=20,
            ),
        ),
        *_add(
            "trial",
            block=models.ForeignKey("listen.block", CASCADE, null=True, related_name="trials"),
            item=models.TextField(blank=True),
            label=models.TextField(blank=True),
            text=models.TextField(blank=True),
            expected=models.PositiveSmallIntegerField(null=True),
        ),
        *_add(
            "listener",
            anonymous=models.BooleanField(default=False),
            declined=models.DateTimeField(null=True),
            questionnaire=models.JSONField(null=True),
        ),
        *_add(
            "session",
            fingerprint=models.CharField(blank=True, max_length=64),
            controls=models.JSONField(default=dict),
        ),
        *_add("presentation", order=models.JSONField(default=list)),
        migrations.RunPython(convert),
        *_remove("study", "headphone_check"),
        *_remove("session", "headphones"),
        *_remove("presentation", "choice", "swapped", "correct"),
        *_remove("trial", "study", "method", "expected_letter"),
        *_remove("trial", *(clip + part for clip in "ab" for part in ("", "_name", "_gain", "_frames"))),
        migrations.AlterField(
            "trial", "block", models.ForeignKey("listen.block", CASCADE, related_name="trials")
        ),
        migrations.AlterField(
            "trial",
            "role",
            models.CharField(
                choices=_choices("check", "practice", "test", "repeat", "reference", "zero", "broken"),
                max_length=20,
            ),
        ),
        migrations.AlterField("trial", "seed", SeedField(max_length=200, null=True)),
        migrations.AlterField(
            "study",
            "kind",
            models.CharField(
                choices=_choices("full", "sentinel", "pairs", "systems", "imported"), max_length=20
            ),
        ),
        migrations.AlterField(
            "presentation",
            "session",
            models.ForeignKey("listen.session", CASCADE, related_name="presentations"),
        ),
        migrations.AlterField(
            "presentation", "trial", models.ForeignKey("listen.trial", RESTRICT, related_name="presentations")
        ),
    ]
