from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('earwitness', '0003_jobs_for_metrics'),
    ]

    operations = [
        migrations.AddField(
            model_name='job',
            name='survey',
            field=models.JSONField(null=True),
        ),
    ]
