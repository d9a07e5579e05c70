"""A Zodiac record as spreadsheet rows and as a handout."""

from collections.abc import Iterable, Iterator, Sequence

from django.utils.translation import gettext as _

from games.zodiac.cards import SUIT_SIGNS, Card
from workshop.records.game import Cell, Handout, Section, Sheet
from workshop.records.zodiac.model import ZodiacRecord
from workshop.records.zodiac.playing import Played, play_through, score_played


def sheets(record: ZodiacRecord) -> list[Sheet]:
    hands, names = play_through(record), list(record.seats)
    track = score_played(record, hands).track
    rows = [
        [hand.number, hand.recorded.dealer, hand.winner(names), *row]
        for hand in hands
        if hand.number in track
        for row in _seat_rows(hand, names, list(track[hand.number].values()))
    ]
    moves = [
        [hand.number, *row]
        for hand in hands
        if not hand.recorded.void
        for row in _moves(hand, names)
    ]
    move_columns = [_("Move"), _("Seat"), _("Discarded"), _("Named suit"), _("Cards drawn")]
    return [
        Sheet(_("Hands"), [_("Hand"), _("Dealer"), _("Went out"), *_seat_columns()], rows),
        Sheet(_("Moves"), [_("Hand"), *move_columns], moves),
    ]


def handout(record: ZodiacRecord) -> Handout:
    hands, names = play_through(record), list(record.seats)
    track = score_played(record, hands).track
    sections = []
    for hand in hands:
        totals = track.get(hand.number)
        rows = list(_seat_rows(hand, names, list(totals.values()))) if totals else []
        sections.append(
            Section(
                label=_("Hand %(number)s") % {"number": hand.number},
                heading=_heading(hand, names),
                remark=_("Dealer: %(name)s") % {"name": hand.recorded.dealer},
                table=Sheet("", _seat_columns(), rows) if rows else None,
                notes=[_story(hand, names)] if hand.table and hand.table.plays else [],
            )
        )
    facts = [
        _("To %(target)s points") % {"target": record.rules.target},
        _("Ace low") if record.rules.ace == "low" else _("Ace high"),
        *([_("Free draw")] if record.rules.free_draw else []),
    ]
    return Handout(game=_("Zodiac"), step=_("Hand"), facts=facts, sections=sections)


def _seat_columns() -> list[str]:
    return [_("Seat"), _("Cards left"), _("Points"), _("Total")]


def _seat_rows(hand: Played, names: list[str], totals: Sequence[int]) -> Iterator[list[Cell]]:
    if outcome := hand.outcome:
        for player in hand.lineup:
            points = outcome.points if player == outcome.winner else 0
            yield [names[player], _signs(outcome.left.get(player, ())), points, totals[player]]


def _moves(hand: Played, names: list[str]) -> Iterator[list[Cell]]:
    for number, play in enumerate(hand.table.plays if hand.table else (), 1):
        named = SUIT_SIGNS.get(play.move.named_suit or "")
        yield [number, names[play.player], _signs(play.move.run), named, play.drawn]


def _story(hand: Played, names: list[str]) -> str:
    """Every move in one paragraph. Isolates keep a run in order inside right-to-left text."""
    return " · ".join(
        f"\u2068{name}\u2069\xa0\u2066{run or f'+{drawn}'}{f'→{named}' if named else ''}\u2069"
        for _number, name, run, named, drawn in _moves(hand, names)
    )


def _heading(hand: Played, names: list[str]) -> str:
    if hand.recorded.void:
        return _("This hand is void.")
    if not hand.outcome:
        return _("This hand is not finished.")
    if winner := hand.winner(names):
        return _("%(name)s goes out") % {"name": winner}
    return _("The hand is blocked, and nobody scores.")


def _signs(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
