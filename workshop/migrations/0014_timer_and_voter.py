from django.db import migrations, models
from django.utils import timezone


class Migration(migrations.Migration):
    dependencies = [("workshop", "0013_keys_and_held_clues")]

    operations = [
        migrations.AddField(
            model_name="session",
            name="timer_started_at",
            field=models.DateTimeField(default=timezone.now),
        ),
        migrations.AddField(
            model_name="vote",
            name="cast_by",
            field=models.ForeignKey(
                "workshop.person", models.SET_NULL, blank=True, null=True, related_name="+"
            ),
        ),
    ]
