"""Apart from the step that filled them in, as PostgreSQL alters no table that has checks pending."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("scoring", "0005_refutations")]

    operations = [
        migrations.RemoveField("candidate", "fingerprint"),
        migrations.AlterField("render", "fingerprint", models.CharField(blank=True, db_index=True, max_length=64)),
    ]
