import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('workshop', '0018_travelling'),
    ]

    operations = [
        migrations.CreateModel(
            name='ChatPaste',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('occasion', models.CharField(max_length=30)),
                ('read', models.JSONField(default=list)),
                ('asked', models.JSONField(default=list)),
                ('strangers', models.JSONField(default=list)),
                ('session', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='pastes', to='workshop.session')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
        migrations.CreateModel(
            name='DisplayName',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=100)),
                ('paste', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='names', to='workshop.chatpaste')),
                ('person', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='display_names', to='workshop.person')),
            ],
            options={
                'ordering': ['id'],
            },
        ),
    ]
