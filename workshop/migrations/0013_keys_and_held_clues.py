from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

LOOPBACK = ("127.0.0.1", "::1", "::ffff:127.0.0.1")


def sign_phones_out(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """End the full sign-ins that handovers gave. Version 1.1 marked them, and 1.0 did not."""
    devices = apps.get_model("workshop", "Device").objects.using(schema_editor.connection.alias)
    for device in devices.select_related("sign_in"):
        handed_over = "taken_over" in SessionStore().decode(device.sign_in.session_data)
        crossed_the_wifi = not settings.HOSTED and device.address not in LOOPBACK
        if handed_over or crossed_the_wifi:
            device.sign_in.delete()


class Migration(migrations.Migration):
    dependencies = [("workshop", "0012_without_filing")]

    operations = [
        migrations.AddField(
            model_name="device",
            name="key_until",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="round",
            name="held_clue",
            field=models.CharField(blank=True, max_length=300),
        ),
        migrations.RunPython(sign_phones_out, migrations.RunPython.noop),
    ]
