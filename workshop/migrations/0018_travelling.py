from typing import Any

import django.db.models.deletion
from django.db import migrations, models

from workshop.models.courses import first_keys


def give_each_member_a_key(apps: Any, schema_editor: Any) -> None:
    """A new column's default is worked out once, so all members would share one key."""
    members = apps.get_model("workshop", "Member").objects.using(schema_editor.connection.alias)
    rows = list(members.all())
    for member in rows:
        member.keys = first_keys()
    members.bulk_update(rows, ["keys"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("workshop", "0017_letterhead_and_checks")]

    operations = [
        migrations.CreateModel(
            name="TravelMark",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("mark", models.CharField(max_length=16)),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="marks",
                        to="workshop.group",
                    ),
                ),
            ],
        ),
        migrations.AddField("card", "known_as", models.JSONField(blank=True, default=list)),
        migrations.AddField("card", "replaces", models.JSONField(blank=True, default=list)),
        migrations.AddField("member", "keys", models.JSONField(default=first_keys)),
        migrations.RunPython(give_each_member_a_key, migrations.RunPython.noop),
    ]
