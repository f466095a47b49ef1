import django.db.models.deletion
import django.db.models.functions.text
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Batch',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=200)),
                ('host', models.CharField(max_length=20)),
                ('contract', models.PositiveIntegerField()),
                ('fingerprint', models.CharField(max_length=64, unique=True)),
                ('source', models.TextField(blank=True)),
                ('brought_by', models.CharField(max_length=200)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('sweep', models.JSONField()),
                ('axis', models.JSONField(null=True)),
                ('null', models.JSONField(null=True)),
                ('retrain_floor', models.FloatField(null=True)),
                ('notes', models.JSONField(default=list)),
            ],
            options={
                'verbose_name_plural': 'batches',
            },
        ),
        migrations.CreateModel(
            name='Clip',
            fields=[
                ('hash', models.CharField(max_length=64, primary_key=True, serialize=False)),
                ('rate', models.PositiveIntegerField()),
                ('channels', models.PositiveSmallIntegerField()),
                ('frames', models.PositiveBigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name='Candidate',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('position', models.PositiveIntegerField()),
                ('name', models.CharField(max_length=200)),
                ('role', models.CharField(max_length=20)),
                ('status', models.CharField(max_length=20)),
                ('failed', models.JSONField(default=list)),
                ('rank', models.PositiveIntegerField(null=True)),
                ('score', models.FloatField(null=True)),
                ('effect_plus', models.FloatField(null=True)),
                ('effect_minus', models.FloatField(null=True)),
                ('margins', models.JSONField(default=dict)),
                ('detail', models.JSONField()),
                ('fingerprint', models.CharField(blank=True, db_index=True, max_length=64)),
                ('batch', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='candidates', to='scoring.batch')),
            ],
            options={
                'ordering': ['batch_id', 'position'],
            },
        ),
        migrations.CreateModel(
            name='Concept',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=200)),
                ('approved_captions', models.JSONField(null=True)),
                ('neutral_captions', models.JSONField(default=dict)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                'constraints': [models.UniqueConstraint(django.db.models.functions.text.Lower('name'), name='one_concept_per_name')],
            },
        ),
        migrations.AddField(
            model_name='batch',
            name='concept',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='batches', to='scoring.concept'),
        ),
        migrations.CreateModel(
            name='Confirmation',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('status', models.CharField(max_length=20)),
                ('checks', models.JSONField()),
                ('used_holdout', models.BooleanField(default=True)),
                ('asked_by', models.CharField(max_length=200)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('candidate', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='confirmations', to='scoring.candidate')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Render',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(max_length=220)),
                ('seed', models.BigIntegerField(null=True)),
                ('scale', models.FloatField(null=True)),
                ('name', models.TextField()),
                ('batch', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='renders', to='scoring.batch')),
                ('candidate', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='renders', to='scoring.candidate')),
                ('clip', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='renders', to='scoring.clip')),
            ],
        ),
        migrations.CreateModel(
            name='Revision',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('measurement', models.JSONField()),
                ('researcher', models.CharField(max_length=200)),
                ('reason', models.TextField()),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('concept', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='revisions', to='scoring.concept')),
            ],
            options={
                'ordering': ['concept_id', 'number'],
            },
        ),
        migrations.AddField(
            model_name='batch',
            name='revision',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='batches', to='scoring.revision'),
        ),
        migrations.CreateModel(
            name='Screen',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=200)),
                ('source', models.CharField(max_length=20)),
                ('hash', models.CharField(max_length=64)),
                ('run', models.PositiveIntegerField(default=1)),
                ('registration_json', models.JSONField()),
                ('registered', models.DateTimeField(default=django.utils.timezone.now)),
                ('registered_by', models.CharField(max_length=200)),
                ('outcome', models.CharField(blank=True, max_length=20)),
                ('summary', models.TextField(blank=True)),
                ('result_json', models.JSONField(null=True)),
                ('finished', models.DateTimeField(null=True)),
                ('problem', models.TextField(blank=True)),
                ('batch', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='screens', to='scoring.batch')),
            ],
        ),
        migrations.CreateModel(
            name='SignOff',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('captions', models.JSONField()),
                ('researcher', models.CharField(max_length=200)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('concept', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='sign_offs', to='scoring.concept')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.AddConstraint(
            model_name='candidate',
            constraint=models.UniqueConstraint(fields=('batch', 'name'), name='one_candidate_per_name'),
        ),
        migrations.AddConstraint(
            model_name='revision',
            constraint=models.UniqueConstraint(fields=('concept', 'number'), name='one_revision_per_number'),
        ),
        migrations.AddConstraint(
            model_name='screen',
            constraint=models.UniqueConstraint(fields=('hash', 'run'), name='one_screen_per_run'),
        ),
    ]
