"""A Dixit record as tables."""

from collections import Counter
from collections.abc import Callable, Iterator

from django.utils import timezone
from django.utils.translation import gettext as _

from games.dixit.game import Game
from games.dixit.tally import RoundScore
from workshop.dixit.record.clues import clue_of
from workshop.dixit.record.model import DixitRecord
from workshop.dixit.record.playing import RecordedRound, finished_rounds, game_of
from workshop.dixit.wording import in_words, signed
from workshop.records.game import Cell, Sheet


def sheets(record: DixitRecord) -> list[Sheet]:
    game, turns = game_of(record), finished_rounds(record)
    optional = [_cards(record, turns), _adjustments(game)]
    return [_rounds(game, turns), _votes(turns), *(sheet for sheet in optional if sheet.rows)]


def reasons(score: RoundScore, seat: str, wrap: Callable[[str], str] = str) -> str:
    """Word the rules that gave a seat its points in a round. `wrap` is applied to the figures."""
    parts = [
        f"{wrap(award.rule)}: {in_words(award)} ({wrap(signed(award.points))})"
        for award in score.awards_of(seat)
    ]
    return " · ".join(parts + [_("stopped at 0")] * score.stopped_at_zero(seat))


def _rounds(game: Game, turns: list[RecordedRound]) -> Sheet:
    columns = [
        *(_("Round"), _("Clue"), _("Seat"), _("Role"), _("Card"), _("Vote"), _("Found the card")),
        *(_("Votes drawn"), _("Hints"), _("Total before"), _("Points"), _("Adjustment")),
        *(_("Total"), _("Why"), _("Narrator"), _("Void"), _("Archetypes"), _("Note")),
        _("Time (%(zone)s)") % {"zone": timezone.get_current_timezone_name()},
        _("Members"),
    ]
    return Sheet(_("Rounds"), columns, list(_round_rows(game, turns)))


def _round_rows(game: Game, turns: list[RecordedRound]) -> Iterator[list[Cell]]:
    for turn, score in zip(turns, game.tally.scores, strict=True):
        round_, played, after = turn.round, turn.played, game.totals_after(turn.number)
        clue, drawn = clue_of(round_), Counter(played.votes.values())
        for seat, before in score.before.items():
            places, people = played.laid.get(seat), turn.lineup.get(seat, [])
            yield [
                turn.number,
                round_.clue,
                seat,
                _role(turn, seat),
                places[0] if places and len(places) == 1 else " & ".join(map(str, places or ())),
                played.votes.get(seat),
                int(seat in played.finders) if seat in played.votes and not played.void else None,
                None if places is None else sum(drawn[place] for place in places),
                played.hints if seat == played.narrator else None,
                before,
                score.points[seat],
                after[seat] - score.after[seat],
                after[seat],
                reasons(score, seat),
                turn.narrated_by,
                int(played.void),
                " ".join(clue.archetypes) if clue else "",
                round_.note,
                round_.announced_at,
                ", ".join(people) if people != [seat] else None,
            ]


def _role(turn: RecordedRound, seat: str) -> str:
    if seat == turn.played.narrator:
        return _("Narrator")
    return _("Player") if seat in turn.lineup else _("Absent")


def _votes(turns: list[RecordedRound]) -> Sheet:
    columns = [_("Round"), _("Clue"), _("Seat"), _("Vote"), _("Owner"), _("Found the card")]
    rows: list[list[Cell]] = [
        [
            turn.number,
            turn.round.clue,
            seat,
            place,
            turn.owners.get(place, _("Decoy")),
            int(seat in turn.played.finders),
        ]
        for turn in turns
        if not turn.played.void
        for seat, place in turn.played.votes.items()
    ]
    return Sheet(_("Votes"), columns, rows)


def _cards(record: DixitRecord, turns: list[RecordedRound]) -> Sheet:
    """Build the sheet of the cards of which a picture or a note is known."""
    names = {card.id: card.name for card in record.all_cards()}
    columns = [_("Round"), _("Clue"), _("Card"), _("Picture"), _("Owner"), _("Votes drawn")]
    rows = [
        [
            turn.number,
            turn.round.clue,
            card.place,
            None if card.card is None else names[card.card],
            turn.owners.get(card.place),
            len(turn.voters_for(card.place)),
            card.note,
        ]
        for turn in turns
        for card in turn.round.table
        if card.place and (card.card is not None or card.note)
    ]
    return Sheet(_("Cards"), [*columns, _("Note")], rows)


def _adjustments(game: Game) -> Sheet:
    return Sheet(
        _("Adjustments"),
        [_("After round"), _("Seat"), _("Points"), _("Why")],
        [[a.due_after(len(game.rounds)), a.seat, a.points, a.reason] for a in game.adjustments],
    )
