"""What people may do next in a Dixit game. A move is an action and its arguments."""

from games.astrology.parser import parse
from games.refusal import Refusal
from workshop.core.actions import seating, sessions
from workshop.dixit.actions import adjustments, entries, phones, rounds, teams
from workshop.dixit.screens.prompt import prompt_for
from workshop.models import Phase

CLUE = ("Mars w Byku", parse("Mars w Byku").clue.to_data())


def asked_for(play, chance):
    """Give what the console asks for, which must always be possible, or None if it is stuck."""
    game = play.game
    table = game.latest
    if len(game.room.playing) < 3 and not (table and table.round.phase == Phase.VOTING):
        return seating.add_person, f"N{game.session.revision}"
    if table is None or table.round.revealed:
        return (rounds.open_round, play.number + 1) if table or not game.cards_short else None
    number, prompt = table.round.number, prompt_for(table, "")
    match prompt.kind:
        case "exchange":
            return rounds.end_exchange, number
        case "clue":
            return rounds.give_clue, number, *CLUE
        case "laying":
            return _lay_a_card(play, game, table)
        case "vote":
            free = [p for p in table.places if p not in table.own_places(prompt.seat)]
            return entries.enter_vote, number, prompt.seat.pk, chance.choice([*free, None])
        case "waiting":
            return rounds.close_voting, number
        case "card":
            return entries.enter_owner, number, chance.choice(table.places), prompt.seat.pk
        case "owner" | "contested":
            return entries.enter_owner, number, prompt.place, chance.choice(prompt.seats).pk
        case "own-vote":
            return entries.enter_vote, number, prompt.seat.pk, None
        case "no-votes":
            return rounds.set_void, number, True
    assert prompt.kind == "ready"
    return rounds.reveal, number


def _lay_a_card(play, game, table):
    on_table = {row.card_id for row in table.laid}
    for person in game.room.everyone_present:
        hand = [card for card in play.hand(person.name) if card not in on_table]
        playing = hand and person.pk in table.seat_of
        if playing and len(table.laid_beside(person)) < table.lays(person):
            return phones.lay, play.phone(person.name), table.round.number, hand[0]
    return end_laying_or_void, table.round.number


def end_laying_or_void(session, number):
    try:
        rounds.end_laying(session, number)
    except Refusal:
        rounds.set_void(session, number, True)


def coming_or_going(play, chance):
    room = play.game.room
    if not room.people:
        return None
    person, seat = chance.choice(list(room.people)), chance.choice(list(room.seats))
    name = chance.choice("ABGHIa")
    return chance.choice(
        [
            (adjustments.add_latecomer, name, None, chance.choice([0, 4])),
            (adjustments.add_latecomer, name, seat, 0),
            (seating.set_away, person, True),
            (seating.set_away, person, False),
            (seating.remove_person, person),
            (seating.rename_person, person, name),
            (seating.move_seat, seat, chance.randrange(5)),
            (teams.move_person, person, chance.choice([seat, None])),
            (rounds.choose_narrator, play.number, person),
            (adjustments.adjust, seat, chance.choice([-9, 30]), "why", 0),
            (sessions.set_ended, False),
        ]
    )


def entry_or_correction(play, chance):
    game = play.game
    if not game.latest:
        return None
    number = chance.choice([play.number, chance.randint(1, play.number)])
    seat, place = chance.choice(list(game.room.seats)), chance.randint(1, 6)
    return chance.choice(
        [
            (entries.enter_vote, number, seat, chance.choice([place, place, None])),
            (entries.enter_owner, number, place, chance.choice([seat, seat, None])),
            (entries.enter_no_card, number, seat, chance.random() < 0.7),
            (entries.set_cards, number, place),
            (entries.set_hints, number, place),
            (rounds.set_void, number, chance.random() < 0.5),
            (rounds.reveal, number),
        ]
    )


def on_a_phone(play, chance, name):
    """List every kind of tap that this person's phone can make in a round."""
    hand, place = play.hand(name) or [0], chance.randint(1, 5)
    sender = (play.phone(name), play.number)
    return [
        (phones.vote, *sender, place),
        (phones.claim, *sender, chance.randint(1, 5), True),
        (phones.lay, *sender, chance.choice(hand)),
        (phones.exchange, *sender, hand[:place]),
    ]
