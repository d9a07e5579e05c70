"""Games that put each of the board's views up in turn, for any table."""

from games.dixit.rules import Rules
from tests.dixit import pictures
from workshop.core.actions import sessions
from workshop.dixit.actions import adjustments, entries, rounds
from workshop.models import Adjustment, Phase


def give(play, name, points):
    earlier = Adjustment.objects.filter(session=play.session).count()
    adjustments.adjust(play.session, play.seat(name), points, "a head start", earlier)


def put_up(play, *views):
    for view in views:
        play.show(view)
        yield view


def vote_and_own(play, choose):
    """The Narrator's card is the first. `choose` gives a voter's vote from their own place."""
    table = play.table
    places = {seat.name: place for place, seat in enumerate((table.narrator, *table.voters), 1)}
    for seat in table.voters:
        play.vote(seat.name, choose(places[seat.name]))
    for name, place in places.items():
        play.own(name, place)


def show_pictures(play, deck):
    cards = dict(zip(play.table.places, deck.cards.values_list("pk", flat=True), strict=False))
    pictures.show_pictures(play.session, play.number, cards)


def every_view(play, deck):
    """Yields each scene's name, whose first word is its view, once the board should show it."""
    seats = [seat.name for seat in play.game.room.playing]
    sessions.set_timer(play.session, 90)
    yield "lobby"
    play.open()
    play.clue("Sun square Mercury")
    yield "voting, while cards are chosen"
    play.vote(play.table.voters[0].name, 1)
    yield "voting"
    vote_and_own(play, lambda own: 1 if own % 2 else own % len(seats) + 1)
    yield "owners"
    play.reveal()
    yield "revealed"
    yield from put_up(play, "points", "discuss", "track", "join")
    play.open()
    play.clue("retrograde Mercury in Sagittarius in the 12th house")
    show_pictures(play, deck)
    entries.set_hints(play.session, play.number, 2)
    yield "voting with pictures"
    vote_and_own(play, lambda own: 1)
    play.reveal()
    yield "revealed with pictures"
    yield from put_up(play, "card:1", "discuss", "discuss:2", "discuss:reading")
    play.open()
    rounds.give_clue(play.session, play.number, "What the sea said to the lighthouse. " * 8, None)
    yield "voting on a free clue"
    rounds.set_void(play.session, play.number, True)
    yield "revealed as void"
    # As one change, or the board would lay itself out for every round that is skipped.
    with sessions.changing(play.session):
        while not play.game.laps.just_ended:
            play.open()
            play.clue()
            rounds.set_void(play.session, play.number, True)
    play.open()
    yield "clue after a lap"
    play.clue("Mars in Taurus")
    # Only a dealt game comes to these two phases, but they look the same in any.
    for phase in (Phase.EXCHANGE, Phase.LAYING):
        with sessions.changing(play.session):
            play.session.rounds.filter(number=play.number).update(phase=phase)
        yield phase.value
    rounds.set_void(play.session, play.number, True)
    for name in seats[:2]:
        give(play, name, Rules().target + 2 - play.totals[name])
    yield from put_up(play, "winners", "evening:1")
