"""From a photo of the table to a round's pictures, votes and owners."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest
from typing import IO, TYPE_CHECKING

from pydantic import BaseModel

from games.dixit.photo import Reading
from games.refusal import Refusal
from workshop.core.actions.sessions import use_decks
from workshop.core.files import write_whole
from workshop.decks import actions as decks
from workshop.decks import intake
from workshop.decks.inbox import Upload
from workshop.decks.photos.marks import Mark, Marker
from workshop.dixit.actions.entries import check_physical, resize
from workshop.dixit.actions.pictures import lay_pictures
from workshop.dixit.actions.steps import step
from workshop.dixit.state import cards_of
from workshop.dixit.table import StoredTable
from workshop.models import Card, Deck, LaidCard, Phase, Round, Session, Vote
from workshop.models.dixit import CARDS_ARE_UP

if TYPE_CHECKING:
    from workshop.dixit.layout import Layout, Survey


class WouldReplace(Exception):
    """A photo would change a finished round's pictures at these places, so the teacher is asked."""


class KitSeen(BaseModel):
    """This is what a photo showed of the kit. It is kept beside the upload's marks."""

    markers: list[Marker] = []
    numbered: bool = False  # the marks go by the place numbers


@dataclass
class Review:
    """A review is the table as on the facilitator's screen. With no upload it is by hand."""

    upload: Upload | None
    marks: Sequence[Mark]
    answers: Mapping[str, str] = field(default_factory=dict)  # to each question that was shown
    recounted: int | None = None
    replacing: bool = False  # the teacher has agreed to change a finished round's pictures

    @cached_property
    def kit(self) -> KitSeen:
        file = self.upload and self.upload.folder / "kit"
        return (
            KitSeen.model_validate_json(file.read_bytes()) if file and file.exists() else KitSeen()
        )

    @cached_property
    def layout(self) -> "Layout":
        from workshop.dixit.layout import Layout

        return Layout(self.kit.markers)

    def agrees_with(self, round_: Round) -> bool:
        """Say whether the counts of cards agree: one missed card would misnumber the rest."""
        return len(self.marks) in (round_.cards, self.recounted)

    def reading(self, table: StoredTable) -> Reading | None:
        """Read the photo's votes and owners, or return None if no such piece is in play."""
        if not self.kit.markers or table.round.phase not in CARDS_ARE_UP:
            return None
        agreed = self.agrees_with(table.round)
        tokens = self.layout.tokens_on(self.marks) if agreed else []
        if not tokens and not self.layout.voting_cards:
            return None
        return Reading(
            table,
            seat_ids={seat.pawn: seat.pk for seat in table.seats},
            cards=len(self.marks) if agreed else table.round.cards,
            voting_cards=self.layout.voting_cards,
            tokens=tokens,
            answers=self.answers,
        )


def likely_cards(session: Session) -> list[Card]:
    """List the session's cards or, while it has none, those of all the teacher's decks."""
    if session.hall_id:  # whose scorer may not browse the library
        return list(cards_of(session))
    library = Card.objects.filter(deck__owner=session.owner_id, deck__removed=False, removed=False)
    return list(cards_of(session) or library)


def receive(round_: Round, file: IO[bytes], name: str) -> Upload:
    """Keep a photo with proposed marks. A deck whose cards it shows joins the session."""
    session, cards = round_.session, likely_cards(round_.session)
    upload = _survey(round_, cards, file, name)
    marked = {mark.card for mark in upload.marks}
    seen = Deck.objects.filter(pk__in={card.deck_id for card in cards if card.pk in marked})
    if joining := list(seen.exclude(sessions=session)):
        use_decks(session, [*session.decks.all(), *joining])
    return upload


def _survey(round_: Round, cards: Iterable[Card], file: IO[bytes], name: str) -> Upload:
    """Propose a photo's marks. The room is shown nothing until they are confirmed."""
    from workshop.dixit.layout import survey

    found = survey(cards, file, name, round_.cards)
    upload = Upload.keep_photo(round_, file, name, found.mirrored)
    kit = KitSeen(markers=found.markers, numbered=found.numbered)
    write_whole(upload.folder / "kit", kit.model_dump_json().encode())
    upload.mark(found.photo, _each_once(_proposal(round_, found)))
    return upload


def look_again(round_: Round, upload: Upload) -> Upload:
    """Survey an uploaded photo again, after the session's decks have changed."""
    with upload.original.open("rb") as file:
        return _survey(round_, cards_of(round_.session), file, upload.name)


def _proposal(round_: Round, found: "Survey") -> list[Mark]:
    """Propose the marks, using what the round knows if the photo has no place numbers."""
    if found.numbered:
        return found.marks
    named = {mark.card: mark for mark in found.marks if mark.card}
    unknown = [mark for mark in found.marks if not mark.card]
    earlier = cards_by_place(round_)
    seen_before = bool(named) and named.keys() <= set(earlier)
    complete = len(found.marks) == round_.cards
    if seen_before and len(unknown) == 1 == round_.cards - len(named):
        return [named.get(card, unknown[0]) for card in earlier]
    if (seen_before and not (complete and unknown)) or (found.markers and not found.marks):
        return [named.get(card, Mark()) for card in earlier]
    # With every card named, anything else is the draw pile or a hand.
    return list(named.values()) if len(named) == round_.cards else found.marks


def cards_by_place(round_: Round) -> list[int]:
    """List the id of the card at each place, with 0 where none is known."""
    cards = dict(round_.laid.values_list("place", "card"))
    return [cards.get(place) or 0 for place in range(1, round_.cards + 1)]


def _each_once(marks: list[Mark]) -> list[Mark]:
    """Mark a repeated card as unknown: two boxes may hold it, but the deck holds it once."""
    cards = [mark.card for mark in marks]
    return [
        Mark(corners=mark.corners, flaw="familiar")
        if mark.card and mark.card in cards[:n]
        else mark
        for n, mark in enumerate(marks)
    ]


def cut_unknown(review: Review, session: Session) -> dict[int, Card | str]:
    """Return, by place, the card that an unknown one turns out to be, or its stored picture."""
    fit = [Mark() if mark.flaw else mark for mark in review.marks]
    if review.upload is None or not any(mark.corners and not mark.card for mark in fit):
        return {}
    cards = list(cards_of(session))
    cuttings = intake.cut_reviewed(review.upload, fit)
    return {place: intake.twin_or_picture(cards, image) for place, (_, image) in cuttings.items()}


def check_count(round_: Round, review: Review) -> None:
    if not review.agrees_with(round_):
        raise Refusal(
            "Cards in this round: %(expected)s. Marked here: %(marked)s. Add the gaps, or drop "
            "what is no card.",
            expected=round_.cards,
            marked=len(review.marks),
        )


def confirm(
    round_: Round, review: Review, unknown: Mapping[int, Card | str], deck: Deck | None
) -> None:
    """Store a review as one step, so one Undo takes it back and a refusal adds no card."""
    made: list[Card | Deck] = []
    with step(round_.session, round_.number, made=made) as table:
        before = cards_by_place(table.round)
        check_physical(table)
        check_count(table.round, review)
        reading = review.reading(table)
        if reading and any(question.key not in review.answers for question in reading.questions):
            raise Refusal("There is a new question about this photo. Look at it, and try again.")
        if len(review.marks) != table.round.cards:
            resize(table, len(review.marks))
        cards = {place: mark.card for place, mark in enumerate(review.marks, 1)}
        for place, cutting in unknown.items():
            card = (
                _add(round_.session, deck, cutting, made) if isinstance(cutting, str) else cutting
            )
            cards[place] = None if card.pk in cards.values() else card.pk
        if review.upload:
            # What this photo missed, an earlier one may have found.
            cards = {place: card for place, card in cards.items() if card}
        lay_pictures(table, cards)
        if review.upload and table.round.revealed and not review.replacing:
            _check_nothing_replaced(table.round, before)
        if reading:
            _enter(table, reading)


def _check_nothing_replaced(round_: Round, before: list[int]) -> None:
    pairs = enumerate(zip_longest(before, cards_by_place(round_)), 1)
    if places := [place for place, (was, now) in pairs if was and was != now]:
        raise WouldReplace(*places)


def _add(session: Session, deck: Deck | None, picture: str, made: list[Card | Deck]) -> Card:
    """Add a picture as a card to the deck or, with none, to one named after the session."""
    if deck is None:
        if (deck := decks.find_deck(session.owner, session.title)) is None:
            made.append(deck := decks.create_deck(session.owner, session.title))
        use_decks(session, [*session.decks.all(), deck])
    count = deck.cards.count()
    card = decks.add_card(deck, str(count + 1), picture)
    if deck.cards.count() > count:
        made.insert(0, card)
    return card


def _enter(table: StoredTable, reading: Reading) -> None:
    round_ = table.round
    for seat, place in reading.votes.items():
        if seat not in table.votes or table.votes[seat].place != place:
            Vote.objects.update_or_create(
                round=round_, seat_id=seat, defaults={"place": place, "by_phone": False}
            )
    for place, owner in reading.owners.items():
        LaidCard.objects.update_or_create(
            round=round_, place=place, defaults={"seat_id": owner, "decoy": False}
        )
    round_.laid_no_card = [pk for pk in round_.laid_no_card if pk not in reading.owners.values()]
    all_in = all(seat.pk in reading.votes for seat in table.yet_to_vote)
    if round_.phase == Phase.VOTING and all_in:
        round_.phase = Phase.OWNERS
