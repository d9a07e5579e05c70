from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("workshop", "0011_relate")]

    operations = [
        migrations.DeleteModel("Attendance"),
        migrations.RemoveField("workshop", "session"),
        migrations.RemoveField("session", "view"),
        migrations.RemoveField("session", "edition"),
    ]
