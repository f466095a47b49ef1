"""Apart from the step that moved their data, as PostgreSQL alters no table that has checks pending."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("scoring", "0003_contracts")]

    operations = [migrations.RemoveField("batch", name) for name in ("host", "axis", "null", "retrain_floor")]
