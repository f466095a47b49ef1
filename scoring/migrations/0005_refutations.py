"""A refutation becomes a row of its own, which follows the samples of a candidate's ranked clips."""

from pathlib import Path
from typing import Any

import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

lazy from scoring.audio.decoding.formats import ClipError
lazy from scoring.audio.spectral.scan import fingerprint


def samples_of(file: str) -> str:
    """A clip that cannot be read here is still known by its file's hash."""
    try:
        return fingerprint(Path(settings.CLIPS_ROOT, file[:2], file))
    except ClipError, OSError:
        return file


def ranked_renders(candidate: Any) -> Any:
    sweep = candidate.batch.sweep
    own = candidate.renders.filter(kind="ladder", seed__in=sweep["seeds"]["compare"])
    zero = own.filter(scale=0, seed=models.OuterRef("seed"), clip=models.OuterRef("clip"))
    return own.filter(~models.Exists(zero), scale__in=sweep["scales"])


def fill_in(apps: Any, schema_editor: Any) -> None:
    candidates, confirmations, refutations = (
        apps.get_model("scoring", name).objects.using(schema_editor.connection.alias)
        for name in ("Candidate", "Confirmation", "Refutation")
    )
    # The latest attempt on each set of clips is the one that stood.
    latest = {each.candidate.fingerprint: each for each in confirmations.select_related("candidate__batch")}
    standing = [each for each in latest.values() if each.status == "refuted"]
    # Decoding is slow, so it is spent only on concepts that have something refuted.
    concepts = {each.candidate.batch.concept_id for each in standing}
    for candidate in candidates.filter(status="passed").select_related("batch").defer("detail"):
        renders = ranked_renders(candidate)
        renders.update(fingerprint=models.F("clip"))
        for render in renders if candidate.batch.concept_id in concepts else ():
            render.fingerprint = samples_of(render.clip_id)
            render.save(update_fields=["fingerprint"])
    for each in standing:
        refutations.create(
            clips=dict(ranked_renders(each.candidate).values_list("fingerprint", "clip")),
            checks=[check for check in each.checks if check["gate"]["state"] == "fail"],
            asked_by=each.asked_by,
            created=each.created,
        )


class Migration(migrations.Migration):
    dependencies = [("scoring", "0004_drop_paired_columns")]

    operations = [
        migrations.CreateModel(
            "Refutation",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("clips", models.JSONField()),
                ("checks", models.JSONField()),
                ("asked_by", models.CharField(max_length=200)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={"ordering": ["pk"]},
        ),
        migrations.AddField("render", "fingerprint", models.CharField(blank=True, max_length=64)),
        migrations.RunPython(fill_in),
    ]
