"""The new columns. PostgreSQL cannot also fill them in the same transaction."""

from django.db import migrations, models


def link(to: str, related_name: str) -> models.ForeignKey:  # type: ignore[type-arg]
    return models.ForeignKey(to, models.SET_NULL, null=True, blank=True, related_name=related_name)


class Migration(migrations.Migration):
    dependencies = [("workshop", "0009_practice_and_set_up_key")]

    operations = [
        migrations.AlterField(
            "workshop",
            "session",
            models.OneToOneField("workshop.session", models.SET_NULL, null=True, related_name="+"),
        ),
        migrations.AddField("session", "workshop", link("workshop.workshop", "sessions")),
        migrations.AddField("person", "member", link("workshop.member", "people")),
        migrations.AddField("member", "listed", models.BooleanField(default=False)),
        migrations.AddField("session", "sample", models.BooleanField(default=False)),
        migrations.RenameField("session", "group", "sample_group"),
        migrations.RenameField("session", "showing", "view"),
        migrations.AddField("session", "showing", models.JSONField(blank=True, default=dict)),
        migrations.CreateModel(
            "EarlierName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                (
                    "member",
                    models.ForeignKey(
                        "workshop.member", models.CASCADE, related_name="earlier_names"
                    ),
                ),
            ],
            options={
                "ordering": ["id"],
                "constraints": [
                    models.UniqueConstraint(fields=("member", "name"), name="one_earlier_name")
                ],
            },
        ),
    ]
