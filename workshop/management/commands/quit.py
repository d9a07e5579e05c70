from typing import Any

from django.db import connection

from workshop.management.base import PlainCommand
from workshop.serving import instance


class Command(PlainCommand):
    help = "Stop the app, if it is running."

    def handle(self, *args: Any, **options: Any) -> None:
        stopped = instance.stop()
        if stopped and connection.vendor == "sqlite":
            self.copy_database()  # Windows ends the server at once, before its last copy
        self.stdout.write("Stopped." if stopped else "astrodixit is not running.")
