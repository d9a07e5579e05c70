from django.core.management.commands import makemessages


class Command(makemessages.Command):
    """Django's command, which also collects the first argument of each Refusal."""

    xgettext_options = [*makemessages.Command.xgettext_options, "--keyword=Refusal"]
