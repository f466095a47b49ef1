import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("earwitness", "0004_surveys"),
        ("scoring", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="job",
            name="notes",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="job",
            name="revision",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="scoring.revision",
            ),
        ),
    ]
