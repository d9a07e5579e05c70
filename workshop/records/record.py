"""What the records of all games share. A record holds what happened, and no score."""

import json
import re
import unicodedata
from datetime import UTC, datetime
from difflib import get_close_matches
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    SerializerFunctionWrapHandler,
    Tag,
    ValidationInfo,
    model_serializer,
    model_validator,
)

from games.refusal import Refusal
from workshop import limits
from workshop.core.names import printable, spelling
from workshop.core.room import Room
from workshop.models import Session
from workshop.records.faults import quoted

FORMAT = 1
# Keys that this version does not know are passed over. A slip in one of these would then
# change the score unnoticed.
COUNTING_KEYS = {"rules", "ended", "adjustments", "open_round", "hints", "void", "lineup"}


def refused(refusal: Refusal) -> ValueError:
    """A refusal as a ValueError, the one exception whose place in the file pydantic notes."""
    return ValueError(refusal)


def _storable(text: str) -> str:
    """Make a text printable. A NUL, or half of a surrogate pair, is a sign of damage."""
    if re.search(r"[\x00\ud800-\udfff]", text):
        raise refused(Refusal("It holds a character that is not text."))
    return printable(text)


class Renaming:
    """A record that is validated with a renaming as its context gets other names."""

    def __init__(self, names: dict[str, str]) -> None:
        self.names = names

    def prose(self, typed: str) -> str:
        return typed


def _name(name: str, info: ValidationInfo) -> str:
    if not name.strip() or re.search(r"[\x00-\x1f\x7f]", name):
        raise refused(Refusal("A name needs a letter or a sign, and must fit on one line."))
    name = unicodedata.normalize("NFC", name)
    # Every name passes through here, so validating with a context renames a whole record.
    return str(info.context.names[name]) if info.context else name


def prose(longest: int) -> AfterValidator:
    """Mark a text as one that people type, so that renaming a record reaches the names in it."""

    def renamed(text: str, info: ValidationInfo) -> str:
        return str(info.context.prose(text))[:longest] if info.context else text

    return AfterValidator(renamed)


def _read_time(value: object) -> object:
    try:
        time = datetime.fromisoformat(value) if isinstance(value, str) else value
    except ValueError:
        time = None
    if not (isinstance(time, datetime) and time.tzinfo and 1970 <= time.year < 3000):
        raise refused(Refusal("It should be a time, such as 2014-07-19T18:30:00Z."))
    return time.astimezone(UTC)


Text = Annotated[str, AfterValidator(_storable)]
Name = Annotated[
    str, Field(max_length=limits.NAME), AfterValidator(_storable), AfterValidator(_name)
]
Names = Annotated[list[Name], Field(max_length=limits.PEOPLE)]
Note = Annotated[Text, Field(max_length=limits.NOTE), prose(limits.NOTE)]
Time = Annotated[AwareDatetime, BeforeValidator(_read_time)]


class RecordPart(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, use_attribute_docstrings=True)

    # A key is written only if it differs from its default, or is listed here.
    always_written: ClassVar[set[str]] = set()

    @model_validator(mode="before")
    @classmethod
    def _refuse_slips(cls, data: Any) -> Any:
        if isinstance(data, dict) and (unknown := data.keys() - cls.model_fields.keys()):
            absent = COUNTING_KEYS & cls.model_fields.keys() - data.keys()
            for key in sorted(unknown)[:100]:
                if meant := get_close_matches(key[:40].lower(), absent, n=1, cutoff=0.75):
                    raise refused(
                        Refusal("Should “%(key)s” be “%(meant)s”?", key=quoted(key), meant=meant[0])
                    )
        return data

    @model_serializer(mode="wrap")
    def _without_defaults(self, serialize: SerializerFunctionWrapHandler) -> Any:
        fields = type(self).model_fields
        return {
            key: value
            for key, value in serialize(self).items()
            if key in self.always_written or getattr(self, key) != fields[key].default
        }


class RulesRecord(BaseModel):
    """The table's options. A missing one takes its default, and an unknown one is refused."""

    model_config = RecordPart.model_config | ConfigDict(extra="forbid")


class Team(RecordPart):
    name: Name
    members: Names


Player = Annotated[
    Annotated[Name, Tag("<solo>")] | Annotated[Team, Tag("<team>")],
    Discriminator(lambda player: "<team>" if isinstance(player, dict | Team) else "<solo>"),
]


class Record(RecordPart):
    always_written = {"title", "rules"}

    format: Literal[1]
    game: str
    title: Annotated[Text, Field(max_length=limits.TITLE), prose(limits.TITLE)] = ""
    group: Annotated[Text, Field(max_length=limits.GROUP)] = ""
    language: Literal["pl", "en", "fa"] | None = None
    started_at: Time | None = None
    rules: RulesRecord
    players: Annotated[list[Player], Field(max_length=limits.SEATS)]
    """The seats, in order: a person's name, or a team."""
    pawns: dict[Name, Annotated[int, Field(ge=0, le=limits.PAWNS - 1)]] = {}
    """Each seat's pawn, where that is not its position in `players`, from 0."""
    away: Names = []
    """The people who have left, or are sitting out."""
    removed: Names = []
    """Those of `away` who have left for good. A seat of only such people cannot win."""
    computers: Names = []
    """The people whom the app plays."""
    ended: bool = False
    """The facilitator stopped play."""
    sample: bool = False
    """It is the app's made-up game, which joins no group and no atlas."""

    @property
    def seats(self) -> dict[str, list[str]]:
        """Each seat's name, in order, with its people."""
        return dict(
            (player, [player]) if isinstance(player, str) else (player.name, player.members)
            for player in self.players
        )

    @property
    def teams(self) -> list[Team]:
        return [player for player in self.players if isinstance(player, Team)]

    @property
    def people(self) -> list[str]:
        return [person for members in self.seats.values() for person in members]

    @property
    def pictures(self) -> list[str]:
        """The hashes of the pictures that go with it into an archive."""
        return []

    def as_the_room_saw_it(self) -> Self:
        """Leave out whatever phones sent that the facilitator did not show."""
        return self

    def as_played(self) -> dict[str, Any]:
        """Give what makes two records the same game, whatever has become of their decks."""
        return self.model_dump(mode="json") | {"group": spelling(self.group)}

    def pawn_of(self, seat: str) -> int:
        return self.pawns.get(seat, list(self.seats).index(seat))

    def as_json(self) -> bytes:
        content = self.model_dump(mode="json")
        return (json.dumps(content, ensure_ascii=False, indent=1) + "\n").encode()


def shared_keys(session: Session, room: Room) -> dict[str, Any]:
    """The keys of `Record`, for a game to add its own to."""
    seats = list(room.seats.values())
    members = {seat: [person.name for person in room.members(seat)] for seat in seats}
    people = [person for seat in seats for person in room.members(seat)]
    return {
        "format": FORMAT,
        "game": session.game,
        "title": session.title,
        "group": session.group_name,
        "language": session.language or None,
        "started_at": session.created_at,
        "rules": session.rules,
        "players": [
            {"name": seat.name, "members": names} if seat.team or names != [seat.name] else names[0]
            for seat, names in members.items()
        ],
        "pawns": {seat.name: seat.pawn for index, seat in enumerate(seats) if seat.pawn != index},
        "away": [person.name for person in people if person.away],
        "removed": [person.name for person in people if person.removed],
        "computers": [person.name for person in people if person.computer],
        "ended": session.ended,
        "sample": session.sample,
    }
