"""Pasting a call's chat on the console, as its form does."""

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from tests.courses.course import started, the_group
from tests.dixit.play import Play
from workshop.courses.actions import plans
from workshop.decks import actions as decks
from workshop.decks import pictures
from workshop.dixit.actions import running_order

CLASS = ("Marta Kos", "Anna Nowak", "Piotr Lis", "Ewa Sowa")


def small_deck(teacher, cards=12):
    deck = decks.create_deck(teacher, "Żywioły")
    for shade in range(cards):
        image = Image.new("RGB", (40, 60), (8 * shade, 0, 0))
        decks.add_card(deck, str(shade), pictures.store(image))
    return deck


def on_a_call(teacher, players=CLASS, deck=None, **options):
    """An open spread of six, whose first player has given the clue."""
    play = Play(teacher, players, decks=[deck or small_deck(teacher)], open_spread=6, **options)
    play.open()
    play.clue()
    return play


def zoom(*messages):
    """Each message is a time, a sender and a text."""
    return "".join(f"{time} From {name} to Host:\n\t{text}\n" for time, name, text in messages)


class Pasted:
    def __init__(self, console, address, chat, **fields):
        self.console, self.address, self.chat, self.fields = console, address, chat, fields
        self._send()

    def _send(self, **answer):
        is_file = isinstance(self.chat, bytes)
        chat = {"file": SimpleUploadedFile("a.txt", self.chat)} if is_file else {"chat": self.chat}
        self.response = self.console.post(self.address, chat | self.fields | answer)
        self.page, self.outcome = self.response.text, self.response.context["outcome"]

    @property
    def asked(self):
        which = {question.name: list(question.places) for question in self.outcome.which}
        return dict.fromkeys((question.name for question in self.outcome.who), "who") | which

    def it_is(self, name, person):
        [mark] = [question.mark for question in self.outcome.who if question.name == name]
        self._send(mark=mark, who=1, person_id=person.pk if person else "", undo=self.outcome.undo)

    def meant(self, name, place):
        [mark] = [question.mark for question in self.outcome.which if question.name == name]
        self._send(mark=mark, place=place or "", undo=self.outcome.undo)


def paste(console, play, chat, **fields):
    return Pasted(console, f"/console/{play.code}/round/{play.number}/chat/", chat, **fields)


def votes_in(play):
    return play.table.played.votes


def asking(teacher, sort):
    """A workshop at an exercise, with the address to paste at."""
    Play(teacher, CLASS, group="Toruń", decks=[small_deck(teacher)], open_spread=6)
    play = started(plans.prepare_next(the_group()))
    running_order.ask_on_the_spot(play.session, sort, "What is Saturn to you?")
    play.key = play.game.order.current.key
    return play, f"/console/{play.code}/exercise/{play.key}/1/chat/"
