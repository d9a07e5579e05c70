"""A Zodiac record as spreadsheet rows and as a handout."""

from collections.abc import Iterable, Iterator

from django.utils.translation import get_language_bidi
from django.utils.translation import gettext as _

from games.zodiac.cards import SUIT_SIGNS, PlayingCard
from workshop.records.game import Cell, Handout, Section, Sheet, Totals
from workshop.zodiac.record.model import ZodiacRecord
from workshop.zodiac.record.playing import PlayedHand, play_through, score_played


def sheets(record: ZodiacRecord) -> list[Sheet]:
    hands, names = play_through(record), list(record.seats)
    track = score_played(record, hands).track
    rows = [
        [hand.number, hand.recorded.dealer, hand.winner(names), *row]
        for hand in hands
        if hand.number in track
        for row in _seat_rows(hand, names, track[hand.number])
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
        rows = [
            [name, _isolated(left), *numbers]
            for name, left, *numbers in (_seat_rows(hand, names, totals) if totals else ())
        ]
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


def _seat_rows(hand: PlayedHand, names: list[str], totals: Totals) -> Iterator[list[Cell]]:
    if outcome := hand.outcome:
        for player in hand.lineup:
            name, points = names[player], outcome.points if player == outcome.winner else 0
            yield [name, _signs(outcome.left.get(player, ())), points, totals[name]]


def _moves(hand: PlayedHand, names: list[str]) -> Iterator[list[Cell]]:
    for number, play in enumerate(hand.table.plays if hand.table else (), 1):
        named = SUIT_SIGNS.get(play.move.named_suit or "")
        yield [number, names[play.player], _signs(play.move.run), named, play.drawn]


def _story(hand: PlayedHand, names: list[str]) -> str:
    """Tell every move in one paragraph, where "+2" is two cards drawn."""
    moves = [
        (name, f"{run}→{named}" if named else run or f"+{drawn}")
        for _number, name, run, named, drawn in _moves(hand, names)
    ]
    return " · ".join(f"{_isolated(name)}\xa0{_isolated(move)}" for name, move in moves)


def _heading(hand: PlayedHand, names: list[str]) -> str:
    if hand.recorded.void:
        return _("This hand is void.")
    if not hand.outcome:
        return _("This hand is not finished.")
    if winner := hand.winner(names):
        return _("%(name)s goes out") % {"name": _isolated(winner)}
    return _("The hand is blocked, and nobody scores.")


def _signs(cards: Iterable[PlayingCard]) -> str:
    return " ".join(map(str, cards))


def _isolated(text: Cell) -> str:
    """Isolate text as <bdi> does, so cards and Latin names keep their order in Persian."""
    return f"\u2068{text}\u2069" if text and get_language_bidi() else str(text)
