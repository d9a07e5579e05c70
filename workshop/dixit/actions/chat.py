"""What any paste of a call's chat does: find the new lines and their senders, and ask the rest.

The console keeps the chat, and sends it again with the answer to each question.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone

from workshop.core.actions.seating import person_in
from workshop.core.room import FirstNameRoom, Room
from workshop.models import Person, Session
from workshop.models.chat import ChatPaste, DisplayName
from workshop.records.chat.lines import HALF_A_DAY, ChatLine
from workshop.records.chat.numbers import NumberSaid, number_in
from workshop.records.chat.repeats import mark_of, marks_of, repeats
from workshop.records.chat.senders import Senders, key_of

# A Narrator's number comes before the clue, and a chat gives several lines one time.
LEEWAY = timedelta(minutes=5)
MOST_QUESTIONS = 12  # at a time


class ChatAnswer(NamedTuple):
    """This answers the question about a line. With neither value, the line counts for nothing."""

    mark: str = ""
    person_id: int | None = None
    place: int | None = None
    who: bool = False  # the question was whose the line is


class Heard(NamedTuple):
    at: int  # its place in the paste
    mark: str
    name: str
    person_id: int | None
    text: str
    pending: bool  # it is new, or in question
    early: bool  # it was surely sent before the round or the exercise began


class WhoIs(NamedTuple):
    mark: str
    name: str
    people: list[Person]  # the likeliest first


class WhichCard(NamedTuple):
    mark: str
    name: str
    places: Sequence[int]


@dataclass
class ChatOutcome:
    """This is what the console says of a paste. It holds no text of the chat but display names."""

    anything_new: bool = False
    in_all: int = 0  # the votes or answers that are in, with those from before
    narrators_card: bool = False
    nameless: int = 0
    left_out: list[str] = field(default_factory=list)  # names
    who: list[WhoIs] = field(default_factory=list)
    which: list[WhichCard] = field(default_factory=list)
    undo: str = ""  # for an exercise, which has no steps


class Hearing:
    """A hearing reads one paste for one occasion. Use it inside `changing`, and then `save`."""

    def __init__(
        self,
        session: Session,
        occasion: str,
        began_at: datetime | None,
        lines: Sequence[ChatLine],
        answer: ChatAnswer,
    ) -> None:
        self.room, self.outcome = Room(session), ChatOutcome()
        self.called = FirstNameRoom(session).people
        self.paste = ChatPaste(session=session, occasion=occasion)
        earlier = list(session.pastes.all())
        ours = [paste for paste in earlier if paste.occasion == occasion]
        self._asked: list[str] = ours[-1].asked if ours else []
        self.answer = answer if answer.mark in self._asked else ChatAnswer()
        self._strangers = {mark for paste in earlier for mark in paste.strangers}
        self._told, self._named = _told(self.room), list[DisplayName]()
        self._marks = marks_of(lines)
        own = list(self._own_lines(lines, earlier, began_at))
        self._senders = self._senders_in(lines)
        if self.answer.who:
            self._place_sender(own, lines)
        self.lines = list(self._signed(own))
        self.outcome.anything_new = bool(self.paste.read or self.answer.mark)

    def _own_lines(
        self, lines: Sequence[ChatLine], earlier: list[ChatPaste], began_at: datetime | None
    ) -> Iterator[tuple[ChatLine, Heard]]:
        """Yield the lines that no other occasion has read."""
        read = [mark for paste in earlier for mark in paste.read]
        is_ours = [p.occasion == self.paste.occasion for p in earlier for _mark in p.read]
        repeated = repeats(self._marks, read, recent=sum(is_ours))
        last = next((line.minute for line in reversed(lines) if line.minute is not None), 0)
        lasted = timezone.now() - began_at + LEEWAY if began_at else timedelta.max
        for at, (line, mark) in enumerate(zip(lines, self._marks, strict=True)):
            if at not in repeated:
                self.paste.read.append(mark)
            elif not is_ours[repeated[at]]:
                continue
            # The chat's clock may not be ours, so only its own differences are trusted.
            age = 0 if line.minute is None else (last - line.minute + 60) % HALF_A_DAY - 60
            pending = at not in repeated or mark in self._asked
            yield line, Heard(at, mark, "", None, "", pending, timedelta(minutes=age) > lasted)

    def _senders_in(self, lines: Sequence[ChatLine]) -> Senders:
        people = {pk: person.name for pk, person in self.room.people.items() if not person.removed}
        names = {line.sender for line in lines}
        return Senders(people, self._told, (n for n in names if not self._is_stranger(n)))

    def _is_stranger(self, name: str) -> bool:
        return mark_of(key_of(name)) in self._strangers

    def _place_sender(self, own: list[tuple[ChatLine, Heard]], lines: Sequence[ChatLine]) -> None:
        """Remember whose display name it is, or that it is nobody's who plays."""
        asked_about = (line for line, heard in own if heard.mark == self.answer.mark)
        name = next((self._senders.signed(line)[0] for line in asked_about), "")
        if not name or self._senders.person(name):
            return
        if self.answer.person_id:
            person = person_in(self.room, self.answer.person_id)
            self._told[key_of(name)] = person.pk
            self._named.append(DisplayName(paste=self.paste, person=person, name=name))
        else:
            self.paste.strangers.append(mark_of(key_of(name)))
            self._strangers.update(self.paste.strangers)
        self._senders = self._senders_in(lines)

    def _signed(self, own: list[tuple[ChatLine, Heard]]) -> Iterator[Heard]:
        for line, heard in own:
            name, text = self._senders.signed(line)
            if not self._is_stranger(name):
                person = self._senders.person(name) if name else None
                yield heard._replace(name=name, person_id=person, text=text)

    def numbers(
        self, cards: int, *, with_reason: bool = False
    ) -> dict[int, list[tuple[Heard, NumberSaid]]]:
        """List the lines in which each person names a card, and ask about unknown senders."""
        said: dict[int, list[tuple[Heard, NumberSaid]]] = {}
        for line in self.lines:
            number = number_in(line.text, cards, with_reason=with_reason)
            if line.mark == self.answer.mark and not self.answer.who:
                place = self.answer.place
                number = NumberSaid((place,), sure=True) if place else None
            elif number and line.early:
                number = number._replace(sure=False)
            if number and line.person_id:
                said.setdefault(line.person_id, []).append((line, number))
            elif number:
                self.ask_who(line)
        return said

    def last_number(self, said: list[tuple[Heard, NumberSaid]], name: str) -> NumberSaid | None:
        """Give the last sure number if it is yet to be entered, and ask about any doubt since."""
        doubts = []
        for line, number in reversed(said):
            if number.sure:
                break
            doubts += [(line, number)] * line.pending
        if doubts:
            self.ask_which(doubts[0][0], name, doubts[0][1].places)
        return number if number.sure and line.pending else None

    def ask_who(self, line: Heard) -> None:
        if not line.pending:
            return
        if not line.name:
            self.outcome.nameless += 1
            return
        self.paste.asked.append(line.mark)
        who = self.outcome.who
        if len(who) < MOST_QUESTIONS and all(key_of(q.name) != key_of(line.name) for q in who):
            people = [self.called[pk] for pk in self._senders.likeliest_first(line.name)]
            who.append(WhoIs(line.mark, line.name, [each for each in people if not each.away]))

    def ask_which(self, line: Heard, name: str, places: Sequence[int]) -> None:
        self.paste.asked.append(line.mark)
        self.outcome.which.append(WhichCard(line.mark, name, places))

    def save(self) -> ChatPaste | None:
        """Store how far the chat was read, unless this paste brought nothing."""
        self.paste.asked += set(self._asked) - set(self._marks)
        if not self.outcome.anything_new and set(self.paste.asked) == set(self._asked):
            return None
        self.paste.save()
        DisplayName.objects.bulk_create(self._named)
        return self.paste


def _told(room: Room) -> dict[str, int]:
    """Map the remembered display names to people here. The latest word on a name counts."""
    by_member = {p.member_id: pk for pk, p in room.people.items() if p.member_id and not p.removed}
    here = [pk for pk, person in room.people.items() if not person.removed]
    names = DisplayName.objects.filter(Q(person__in=here) | Q(person__member__in=by_member))
    rows = names.values_list("name", "person", "person__member")
    return {key_of(name): by_member.get(member, person) for name, person, member in rows}
