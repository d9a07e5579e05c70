"""Whether a record could have been played. Whose turn it was to narrate is not checked."""

from collections import Counter

from games.dixit.round import check_entries, check_place, check_round
from games.dixit.rules import MAX_CARDS, MAX_ROUNDS, MIN_SEATS
from games.refusal import Refusal
from workshop.dixit.record.clues import structure_of
from workshop.dixit.record.model import MOST_CARDS, AnyRound, DixitRecord, OpenRoundRecord
from workshop.dixit.record.playing import RecordedRound, rounds_of
from workshop.models.discussion import LONGEST_WORD
from workshop.records.faults import at_key, in_round
from workshop.records.reading import check_distinct, check_known


def check(record: DixitRecord) -> None:
    rounds = len(record.all_rounds)
    if rounds and len(record.players) < MIN_SEATS:
        raise Refusal("This game needs at least %(least)s players or teams.", least=MIN_SEATS)
    if rounds > MAX_ROUNDS:
        raise Refusal("A record holds at most %(most)s rounds.", most=MAX_ROUNDS)
    if record.rules.dealt and record.rules.open_spread:
        raise at_key("rules", Refusal("An open spread has no hands, so it cannot be “dealt”."))
    cards = _card_ids(record)
    seats, people = set(record.seats), set(record.people)
    for turn in rounds_of(record):
        try:
            _check_people(turn, seats, people)
            if isinstance(turn.round, OpenRoundRecord):
                _check_open(turn, turn.round, dealt=record.rules.dealt)
            else:
                check_round(turn.played, turn.lineup)
            if record.rules.open_spread and set(turn.played.laid) - {turn.played.narrator}:
                raise Refusal("In an open spread, only the Narrator has a card.")
            _check_table(turn, cards)
            _check_lines(turn.round, people)
            if turn.round.structure is not None:
                structure_of(turn.round)
        except Refusal as cause:
            raise in_round(turn.number, cause) from None
    try:
        check_known((adjustment.seat for adjustment in record.adjustments), seats)
        if (last := max((a.after_round for a in record.adjustments), default=0)) > rounds:
            raise Refusal("There is no round %(number)s.", number=last)
    except Refusal as cause:
        raise at_key("adjustments", cause) from None


def _card_ids(record: DixitRecord) -> set[int]:
    ids = [card.id for card in record.all_cards()]
    if len(ids) > MOST_CARDS:
        raise Refusal("A record holds at most %(most)s cards.", most=MOST_CARDS)
    if len(set(ids)) < len(ids):
        raise Refusal("Two cards in “decks” have the same id.")
    return set(ids)


def _check_people(turn: RecordedRound, seats: set[str], people: set[str]) -> None:
    round_ = turn.round
    check_known([round_.narrator, *round_.laid, *round_.votes, *(round_.lineup or ())], seats)
    check_distinct(round_.lineup or ())
    owners = (card.seat for card in round_.table if card.seat)
    _check_playing([round_.narrator, *round_.members, *round_.abstained, *owners], turn)
    if not turn.narrated_by:
        raise Refusal("%(name)s has no member who could narrate.", name=round_.narrator)
    seated = [person for members in turn.lineup.values() for person in members]
    layers = (card.laid_by for card in round_.table if card.laid_by)
    holders = (move.person for move in round_.dealer_moves if move.person)
    check_known([turn.narrated_by, *seated, *layers, *holders], people)
    if round_.members:
        check_distinct(seated)
    if turn.narrated_by not in turn.lineup[round_.narrator]:
        raise Refusal(
            "%(person)s does not play for %(seat)s.", person=turn.narrated_by, seat=round_.narrator
        )
    for seat in round_.abstained:
        if seat in round_.votes:
            raise Refusal("%(name)s cannot both vote and abstain.", name=seat)


def _check_playing(seats: list[str], turn: RecordedRound) -> None:
    for seat in seats:
        if seat not in turn.lineup:
            raise Refusal("%(name)s is not playing in this round.", name=seat)


def _check_open(turn: RecordedRound, round_: OpenRoundRecord, *, dealt: bool) -> None:
    check_entries(turn.played, turn.lineup)
    _check_playing([*round_.laid_no_card, *round_.claims], turn)
    for places in round_.claims.values():
        for place in places:
            check_place(place, turn.played.cards)
    if round_.phase in ("exchange", "laying") and not dealt:
        raise Refusal("Only a dealt game has the phase “%(phase)s”.", phase=round_.phase)


def _check_table(turn: RecordedRound, cards: set[int]) -> None:
    round_ = turn.round
    listed = Counter(card.place for card in round_.table)
    for card in round_.table:
        if card.place is not None:
            check_place(card.place, turn.played.cards)
            if listed[card.place] > 1 or card.seat:
                raise Refusal("Card %(place)s is described twice.", place=card.place)
        if card.decoy and (card.seat or card.place in turn.owners):
            raise Refusal("A decoy cannot have an owner.")
    if unknown := _named_cards(round_) - cards:
        raise Refusal("No card in “decks” has the id %(id)s.", id=min(unknown))


def _check_lines(round_: AnyRound, people: set[str]) -> None:
    check_known((line.person for line in round_.lines), people)
    for line in round_.lines:
        if line.place is not None:
            # A correction may have shrunk the table since, so the place is not checked against it.
            check_place(line.place, MAX_CARDS)
        elif len(line.text) > LONGEST_WORD:
            raise Refusal("A word for the clue holds %(limit)s characters.", limit=LONGEST_WORD)


def _named_cards(round_: AnyRound) -> set[int]:
    shown = {card.card for card in round_.table if card.card is not None}
    return shown.union(*(move.cards for move in round_.dealer_moves))
