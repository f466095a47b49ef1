import django.db.models.deletion
import django.utils.timezone
import listen.models.studies
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('scoring', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Listener',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('token', models.CharField(default=listen.models.studies.new_token, max_length=40, unique=True)),
                ('label', models.CharField(blank=True, max_length=200)),
                ('external_id', models.CharField(blank=True, max_length=200)),
                ('parameters', models.JSONField(default=dict)),
                ('joined', models.BooleanField(default=False)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Clearance',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('simulated', models.BooleanField(default=False)),
                ('researcher', models.CharField(max_length=200)),
                ('note', models.TextField()),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('concept', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='clearances', to='scoring.concept')),
            ],
        ),
        migrations.CreateModel(
            name='Session',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('attempt', models.PositiveIntegerField(default=1)),
                ('plan', models.JSONField(default=list)),
                ('position', models.PositiveIntegerField(default=0)),
                ('headphones', models.JSONField(default=list)),
                ('started', models.DateTimeField(default=django.utils.timezone.now)),
                ('advanced', models.DateTimeField(default=django.utils.timezone.now)),
                ('finished', models.DateTimeField(null=True)),
                ('void_reason', models.TextField(blank=True)),
                ('flags', models.JSONField(default=list)),
                ('excluded_reason', models.TextField(blank=True)),
                ('excluded_by', models.CharField(blank=True, max_length=200)),
                ('listener', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='sessions', to='listen.listener')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Study',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('title', models.CharField(max_length=200)),
                ('kind', models.CharField(choices=[('full', 'Full'), ('sentinel', 'Sentinel'), ('pairs', 'Pairs'), ('imported', 'Imported')], max_length=20)),
                ('loudness_matched', models.BooleanField(default=True)),
                ('seed', models.BigIntegerField(default=0)),
                ('planned_listeners', models.PositiveIntegerField(default=1)),
                ('subset', models.PositiveIntegerField(null=True)),
                ('trial_count', models.PositiveIntegerField(default=0)),
                ('minutes', models.PositiveIntegerField(default=0)),
                ('simulated', models.BooleanField(default=False)),
                ('notes', models.JSONField(default=list)),
                ('created_by', models.CharField(blank=True, max_length=200)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('closed', models.DateTimeField(null=True)),
                ('open_token', models.CharField(max_length=40, null=True, unique=True)),
                ('listener_cap', models.PositiveIntegerField(null=True)),
                ('id_parameter', models.CharField(blank=True, max_length=100)),
                ('consent', models.TextField(blank=True)),
                ('completion_code', models.CharField(blank=True, max_length=200)),
                ('completion_url', models.URLField(blank=True, max_length=500)),
                ('headphone_check', models.BooleanField(default=False)),
                ('batches', models.ManyToManyField(related_name='studies', to='scoring.batch')),
            ],
            options={
                'verbose_name_plural': 'studies',
            },
        ),
        migrations.CreateModel(
            name='Sentinel',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('promoted_key', models.CharField(max_length=64)),
                ('discriminates', models.BooleanField(default=True)),
                ('batch', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='sentinels', to='scoring.batch')),
                ('promoted', models.ManyToManyField(related_name='sentinels', to='scoring.candidate')),
                ('study', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='sentinel', to='listen.study')),
            ],
        ),
        migrations.CreateModel(
            name='Metric',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=200)),
                ('values', models.JSONField()),
                ('unmatched', models.JSONField()),
                ('brought_by', models.CharField(max_length=200)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('study', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='metrics', to='listen.study')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.AddField(
            model_name='listener',
            name='study',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='listeners', to='listen.study'),
        ),
        migrations.CreateModel(
            name='Import',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('fingerprint', models.CharField(max_length=64, unique=True)),
                ('listeners', models.JSONField()),
                ('study', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='imports', to='listen.study')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Condition',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=420)),
                ('method', models.CharField(max_length=20)),
                ('batch_number', models.PositiveBigIntegerField(null=True)),
                ('low_scorer', models.BooleanField(default=False)),
                ('level_gap', models.FloatField(null=True)),
                ('candidate', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='conditions', to='scoring.candidate')),
                ('study', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='conditions', to='listen.study')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Trial',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('method', models.CharField(max_length=20)),
                ('role', models.CharField(choices=[('practice', 'Practice'), ('test', 'Test'), ('repeat', 'Repeat'), ('reference', 'Reference'), ('zero', 'Zero'), ('broken', 'Broken')], max_length=20)),
                ('question', models.TextField(blank=True)),
                ('hint', models.TextField(blank=True)),
                ('side', models.CharField(blank=True, max_length=5)),
                ('seed', models.BigIntegerField(null=True)),
                ('a_name', models.TextField(blank=True)),
                ('b_name', models.TextField(blank=True)),
                ('a_gain', models.FloatField(default=1)),
                ('b_gain', models.FloatField(default=1)),
                ('a_frames', models.PositiveBigIntegerField(default=0)),
                ('b_frames', models.PositiveBigIntegerField(default=0)),
                ('expected', models.CharField(blank=True, max_length=1)),
                ('a', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='scoring.clip')),
                ('b', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='scoring.clip')),
                ('condition', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='trials', to='listen.condition')),
                ('original', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='listen.trial')),
                ('study', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='trials', to='listen.study')),
            ],
            options={
                'ordering': ['pk'],
            },
        ),
        migrations.CreateModel(
            name='Answer',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('position', models.PositiveIntegerField()),
                ('choice', models.CharField(max_length=10)),
                ('swapped', models.BooleanField(default=False)),
                ('correct', models.BooleanField(null=True)),
                ('response_ms', models.PositiveIntegerField(null=True)),
                ('plays', models.JSONField(default=list)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('session', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='answers', to='listen.session')),
                ('trial', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='answers', to='listen.trial')),
            ],
        ),
        migrations.CreateModel(
            name='Alarm',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('simulated', models.BooleanField(default=False)),
                ('concept', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='alarms', to='scoring.concept')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('concept', 'simulated'), name='one_alarm_per_concept')],
            },
        ),
        migrations.AddConstraint(
            model_name='session',
            constraint=models.UniqueConstraint(fields=('listener', 'attempt'), name='one_session_per_attempt'),
        ),
        migrations.AddConstraint(
            model_name='sentinel',
            constraint=models.UniqueConstraint(fields=('batch', 'promoted_key'), name='one_sentinel_per_set'),
        ),
        migrations.AddConstraint(
            model_name='metric',
            constraint=models.UniqueConstraint(fields=('study', 'name'), name='one_metric_per_name'),
        ),
        migrations.AddConstraint(
            model_name='listener',
            constraint=models.UniqueConstraint(fields=('study', 'number'), name='one_listener_per_number'),
        ),
        migrations.AddConstraint(
            model_name='listener',
            constraint=models.UniqueConstraint(condition=models.Q(('external_id', ''), _negated=True), fields=('study', 'external_id'), name='one_listener_per_id'),
        ),
        migrations.AddConstraint(
            model_name='condition',
            constraint=models.UniqueConstraint(fields=('study', 'name'), name='one_condition_per_name'),
        ),
        migrations.AddConstraint(
            model_name='answer',
            constraint=models.UniqueConstraint(fields=('session', 'position'), name='one_answer_per_position'),
        ),
    ]
