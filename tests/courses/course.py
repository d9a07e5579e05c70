"""A group's evenings, played through the actions."""

from tests.dixit.play import FOUR, Play
from workshop.courses.actions import playing
from workshop.models.courses import Group, Member

GROUP = "Toruń"


def evening(teacher, players=FOUR, group=GROUP, **options):
    """A game that was set up as any other, with a group's name typed in."""
    return Play(teacher, players, group=group, **options)


def playing_in(session):
    play = Play.__new__(Play)
    play.session, play.code = session, session.code
    return play


def started(workshop, guests="", team_size=None):
    return playing_in(playing.start(workshop, workshop.group.members.all(), guests, team_size))


def finish_round(play, finders, cards=()):
    """Each seat lays at its own place, the Narrator's at 1. Those who miss vote for the next."""
    table = play.table
    others = [seat.name for seat in table.seats if seat != table.narrator]
    for index, name in enumerate(others):
        play.vote(name, 1 if index < finders else (index + 1) % len(others) + 2)
    for place, name in enumerate([table.narrator.name, *others], 1):
        play.own(name, place)
    play.reveal()
    for place, card in enumerate(cards, 1):
        table.round.laid.filter(place=place).update(card=card)
    return play.table.round


def play_round(play, clue, finders=1, cards=()):
    play.open()
    play.clue(clue)
    return finish_round(play, finders, cards)


def the_group(name=GROUP):
    return Group.objects.get(name=name)


def member(name):
    return Member.objects.get(name=name)


def forget(console, name, other_names="", tick_all=False):
    """Through the page, with the ticks that it starts with, or with every place ticked."""
    address = f"/groups/people/{member(name).pk}/forget/"
    fields = {"name": name, "other_names": other_names}
    places = console.post(address, fields | {"do": "search"}).context["places"]
    fields["shown"] = " ".join(trace.key for trace, _ in places)
    fields["place"] = [trace.key for trace, ticked in places if ticked or tick_all]
    answer = console.post(address, fields)
    assert answer.status_code == 302
    return answer
