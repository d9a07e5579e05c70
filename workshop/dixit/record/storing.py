"""From a checked record to a session's rows."""

from collections.abc import Iterator

from workshop.core.room import Room
from workshop.dixit.record import model
from workshop.dixit.record.clues import structure_of
from workshop.dixit.record.decks import store_decks
from workshop.dixit.record.playing import RecordedRound, rounds_of
from workshop.models import Adjustment, Claim, DealerMove, LaidCard, Phase, Round, Vote
from workshop.models.discussion import Line


def store(record: model.DixitRecord, room: Room) -> None:
    rows = _Rows(room, store_decks(record, room.session))
    turns = list(rounds_of(record))
    rounds = Round.objects.bulk_create(rows.round(turn, record.rules.dealt) for turn in turns)
    pairs = [(turn.round, row) for turn, row in zip(turns, rounds, strict=True)]
    Vote.objects.bulk_create(vote for pair in pairs for vote in rows.votes(*pair))
    LaidCard.objects.bulk_create(card for pair in pairs for card in rows.laid(*pair))
    DealerMove.objects.bulk_create(move for pair in pairs for move in rows.moves(*pair))
    Line.objects.bulk_create(line for pair in pairs for line in rows.lines(*pair))
    if record.open_round:
        Claim.objects.bulk_create(
            Claim(round=rounds[-1], seat_id=rows.seats[seat], place=place)
            for seat, places in record.open_round.claims.items()
            for place in dict.fromkeys(places)
        )
    Adjustment.objects.bulk_create(
        Adjustment(
            session=room.session,
            after_round=adjustment.after_round,
            seat_id=rows.seats[adjustment.seat],
            points=adjustment.points,
            reason=adjustment.reason,
        )
        for adjustment in record.adjustments
    )


class _Rows:
    """Turns the record's names and ids into primary keys."""

    def __init__(self, room: Room, cards: dict[int, int]) -> None:
        self.session = room.session
        self.seats = {seat.name: pk for pk, seat in room.seats.items()}
        self.people = {person.name: pk for pk, person in room.people.items()}
        self.cards = cards

    def round(self, turn: RecordedRound, dealt: bool) -> Round:
        recorded = turn.round
        row = Round(
            session=self.session,
            number=turn.number,
            narrator_id=self.seats[recorded.narrator],
            narrated_by_id=self.people[turn.narrated_by],
            lineup={
                str(self.seats[seat]): [self.people[person] for person in people]
                for seat, people in turn.lineup.items()
            },
            clue_text=recorded.clue,
            clue=structure_of(recorded),
            cards=turn.played.cards,
            hints=recorded.hints,
            void=turn.played.void,
            note=recorded.note,
            announced_at=recorded.announced_at,
        )
        if isinstance(recorded, model.RoundRecord):
            row.phase, row.revealed_at = Phase.REVEALED, recorded.revealed_at
            row.keeps_turn = recorded.void and recorded.keeps_turn
            row.laid_no_card = [self.seats[s] for s in turn.lineup if s not in recorded.laid]
        elif isinstance(recorded, model.OpenRoundRecord):
            row.phase = recorded.phase or _phase_of(recorded, dealt)
            row.laid_no_card = [self.seats[s] for s in turn.lineup if s in recorded.laid_no_card]
        return row

    def votes(self, recorded: model.AnyRound, row: Round) -> Iterator[Vote]:
        for seat, place in (dict.fromkeys(recorded.abstained) | recorded.votes).items():
            by_phone = seat in recorded.by_phone
            yield Vote(round=row, seat_id=self.seats[seat], place=place, by_phone=by_phone)

    def laid(self, recorded: model.AnyRound, row: Round) -> Iterator[LaidCard]:
        owners = {place: seat for seat, places in recorded.laid.items() for place in places}
        decoys = set(recorded.votes.values()) - set(owners) if row.revealed and not row.void else ()
        undescribed = {*owners, *decoys} - {card.place for card in recorded.table}
        for card in [*recorded.table, *(model.TableCard(place=place) for place in undescribed)]:
            seat = card.seat or owners.get(card.place or 0)
            yield LaidCard(
                round=row,
                place=card.place,
                seat_id=self.seats[seat] if seat else None,
                decoy=card.decoy or card.place in decoys,
                card_id=None if card.card is None else self.cards[card.card],
                laid_by_id=self.people[card.laid_by] if card.laid_by else None,
                note=card.note,
            )

    def moves(self, recorded: model.AnyRound, row: Round) -> Iterator[DealerMove]:
        for move in recorded.dealer_moves:
            yield DealerMove(
                round=row,
                kind=move.kind,
                person_id=self.people[move.person] if move.person else None,
                cards=list(dict.fromkeys(self.cards[card] for card in move.cards)),
            )

    def lines(self, recorded: model.AnyRound, row: Round) -> Iterator[Line]:
        for line in recorded.lines:
            person = self.people[line.person]
            yield Line(
                round=row, person_id=person, place=line.place, text=line.text, shown=line.shown
            )


def _phase_of(round_: model.OpenRoundRecord, dealt: bool) -> Phase:
    if round_.votes:
        return Phase.VOTING
    if not (round_.clue or round_.structure):
        return Phase.CLUE
    return Phase.LAYING if dealt else Phase.VOTING
