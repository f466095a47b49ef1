from typing import Any

from django.db import migrations, models


def mark_unsigned(apps: Any, schema_editor: Any) -> None:
    """Only batches that wait anyway, so that none loses its approval."""
    batches = apps.get_model("scoring", "Batch").objects.using(schema_editor.connection.alias)
    batches.filter(concept__isnull=False, concept__approved_captions__isnull=True).update(
        has_unread_wording=True
    )


class Migration(migrations.Migration):
    dependencies = [("scoring", "0006_index_fingerprints")]

    operations = [
        migrations.AddField("batch", "has_unread_wording", models.BooleanField(default=False)),
        migrations.RunPython(mark_unsigned, migrations.RunPython.noop),
    ]
