from django.core.management.base import CommandParser
from django.core.management.commands import makemessages


class Command(makemessages.Command):
    """This extends Django's command to collect the first argument of each Refusal too."""

    xgettext_options = [
        *makemessages.Command.xgettext_options,
        "--keyword=Refusal",
        "--keyword=BirthQuestion",
    ]

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        # Without line numbers, a catalogue changes only when its texts do.
        parser.set_defaults(
            add_location="file", no_wrap=True, no_obsolete=True, ignore_patterns=["tests"]
        )
