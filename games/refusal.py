"""Every request that cannot be granted is answered by raising `Refusal`."""


class Refusal(Exception):
    """Something that a person asked for cannot be done, and nothing has changed.

    The message is an English template. `makemessages` collects it, and the workshop translates
    it before filling in the details. The code is for callers that tell refusals apart.
    """

    def __init__(self, message: str, /, code: str = "", **details: object) -> None:
        super().__init__(message % details if details else message)
        self.message = message
        self.code = code
        self.details = details


def gettext_noop(message: str) -> str:
    """Mark a text for translation without needing Django."""
    return message
