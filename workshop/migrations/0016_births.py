import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('workshop', '0015_running_order'),
    ]

    operations = [
        migrations.AddField(
            model_name='group',
            name='houses',
            field=models.CharField(default='placidus', max_length=20),
        ),
        migrations.AddField(
            model_name='group',
            name='node',
            field=models.CharField(default='true', max_length=20),
        ),
        migrations.CreateModel(
            name='BirthData',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('day', models.DateField()),
                ('time', models.TimeField(blank=True, null=True)),
                ('offset', models.IntegerField()),
                ('place', models.CharField(blank=True, max_length=200)),
                ('latitude', models.FloatField()),
                ('longitude', models.FloatField()),
                ('zone', models.CharField(blank=True, max_length=60)),
                ('agreed', models.BooleanField(default=False)),
                ('member', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='birth', to='workshop.member')),
            ],
        ),
    ]
