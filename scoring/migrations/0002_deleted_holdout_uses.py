from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('scoring', '0001_initial'),
    ]

    operations = [
        migrations.AddField(
            model_name='revision',
            name='deleted_holdout_uses',
            field=models.PositiveIntegerField(default=0),
        ),
    ]
