import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('workshop', '0019_chat'),
    ]

    operations = [
        migrations.AddField(
            model_name='session',
            name='hall',
            field=models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='tables', to='workshop.session'),
        ),
        migrations.AddField(
            model_name='session',
            name='is_hall',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='session',
            name='scorer',
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AddField(
            model_name='session',
            name='scorer_until',
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name='session',
            name='table_number',
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.CreateModel(
            name='ClassRound',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveSmallIntegerField()),
                ('clue_text', models.CharField(blank=True, max_length=300)),
                ('clue', models.JSONField(blank=True, null=True)),
                ('hall', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='class_rounds', to='workshop.session')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.AddField(
            model_name='round',
            name='class_round',
            field=models.ForeignKey(blank=True, null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='rounds', to='workshop.classround'),
        ),
        migrations.AddConstraint(
            model_name='classround',
            constraint=models.UniqueConstraint(fields=('hall', 'number'), name='one_class_round_a_number'),
        ),
    ]
