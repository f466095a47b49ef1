"""A batch names its contract, and keeps that contract's result, limits included, in one field."""

from typing import Any

import django.db.models.deletion
from django.db import migrations, models

import scoring.models.fields

SERIES = ("onset", "envelope", "chroma")


def first_limits(batch: Any) -> dict[str, Any]:
    """Version 1 of the paired contract, which every earlier batch with gates was held to."""
    axis = batch.sweep["axis"]
    waived = axis["intended"] if axis["may_move"] is None else axis["may_move"]
    frozen_noise = batch.revision.measurement["null_e95"] if batch.revision else 0
    return {
        "median_level_db": 12 if axis["level_axis"] else 8,
        "seed_level_db": 18 if axis["level_axis"] else 14,
        "min_rho": 0.8,
        "min_sign_share": 2 / 3,
        "median_identity": {series: 0.9 for series in SERIES if series not in waived},
        "seed_identity": dict.fromkeys(SERIES, 0.5),
        "guards": {guard: top for guard, top in batch.axis["guard_limits"].items() if guard not in waived},
        "guard_seed_factor": 2,
        "must_not_move": axis["must_not_move"],
        "min_effect": 0.25,
        "seed_noise": max(batch.null["e95"], frozen_noise) if batch.null else None,
        "flip_seeds": None,
        "half_score_effect": 2,
    }


def fill_in(apps: Any, schema_editor: Any) -> None:
    batches = apps.get_model("scoring", "Batch").objects.using(schema_editor.connection.alias)
    for batch in batches.select_related("revision"):
        batch.detail = {"axis": batch.axis, "null": batch.null, "retrain_floor": batch.retrain_floor}
        if batch.host == "lm":
            batch.contract = "unscored"
            batch.detail |= {"listen_seeds": batch.sweep["seeds"]["listen"], "rearranges": True}
        else:
            # Its `listen` clips met no gate, so it offers none to a new study.
            batch.detail |= {"limits": first_limits(batch), "listen_seeds": []}
        batch.save(update_fields=["contract", "detail"])


class Migration(migrations.Migration):
    dependencies = [("scoring", "0002_deleted_holdout_uses")]

    operations = [
        migrations.RenameField("batch", "contract", "contract_version"),
        migrations.AddField(
            "batch", "contract", models.CharField(max_length=20, default="paired"), preserve_default=False
        ),
        migrations.AddField("batch", "detail", models.JSONField(default=dict)),
        migrations.AddField("batch", "has_tokens_numbers", models.BooleanField(default=False)),
        migrations.AlterField(
            "batch",
            "concept",
            models.ForeignKey(
                "scoring.concept", django.db.models.deletion.PROTECT, null=True, related_name="batches"
            ),
        ),
        migrations.AlterField("render", "seed", scoring.models.fields.SeedField(max_length=200, null=True)),
        migrations.RunPython(fill_in),
    ]
