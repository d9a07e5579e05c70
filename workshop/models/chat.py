"""What is kept of a pasted chat: how far it was read, and whose its display names are."""

from django.db import models

from workshop.models.sessions import Person, Session


class ChatPaste(models.Model):
    """A paste holds only keyed hashes, from which no line of the chat can be read."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="pastes")
    occasion = models.CharField(max_length=30)  # a round's number, or a step's key and exercise
    read = models.JSONField(default=list)  # the lines that no earlier paste had
    asked = models.JSONField(default=list)  # the occasion's lines that are still in question
    strangers = models.JSONField(default=list)  # display names of people who do not play

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"Paste {self.pk}"


class DisplayName(models.Model):
    """The teacher said whose this name is. In a group it holds for the member's later sessions."""

    paste = models.ForeignKey(ChatPaste, models.CASCADE, related_name="names")
    person = models.ForeignKey(Person, models.CASCADE, related_name="display_names")
    name = models.CharField(max_length=100)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name
