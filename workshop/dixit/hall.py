"""The facts of a class that plays at several tables: what the teacher called, and each game."""

from django.db.models import QuerySet
from django.utils.functional import cached_property

from workshop.core.admission import scorer_of
from workshop.core.hall import FirstNameClass
from workshop.core.reading import kept, kept_rows
from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable
from workshop.groups.plan import clue_key
from workshop.groups.running_order import RunningOrder
from workshop.models import Person, Round, Session
from workshop.models.dixit import ClassRound


class TableGame(DixitGame):
    """This is the game at one of a hall's tables."""

    @cached_property
    def call(self) -> ClassRound | None:
        """The teacher's latest call to the class."""
        return next(iter(_calls(self.session, self.session.hall_id)[-1:]), None)

    @cached_property
    def _answered(self) -> dict[int, int]:
        return _taken(self.session)

    @property
    def clue_waiting(self) -> ClassRound | None:
        """The class's clue, if this table has yet to take it. A slow one skips to the latest."""
        call = self.call
        return call if call and call.clue_text and call.pk not in self._answered else None

    @property
    def between_rounds(self) -> bool:
        return not self._recent or self._recent[0].revealed

    @property
    def may_go_on(self) -> bool:
        """Whether the table's next round need not wait for the teacher."""
        if self.session.ended or not self.between_rounds or self.call is None:
            return False
        return bool(self.clue_waiting) or not (self.call.clue_text or self.over)

    @property
    def scorer(self) -> Person | None:
        return self.room.holder_of(scorer_of(self.session))

    def round_for(self, call: ClassRound) -> StoredTable | None:
        """Give the round in which the table plays this call's clue, unless it has changed that."""
        if not (number := self._answered.get(call.pk)):
            return None
        table = self.latest if number == self.round_count else self.tables[number - 1]
        return table if table and clue_key(table.round) == clue_key(call) else None


class Hall(DixitGame):
    """A hall has no rounds of its own, so its plan's slides read it as a game not yet begun."""

    @cached_property
    def games(self) -> list[TableGame]:
        return [TableGame(table) for table in self.session.its_tables]

    @cached_property
    def room(self) -> FirstNameClass:
        return FirstNameClass(self.session, [game.session for game in self.games])

    @cached_property
    def calls(self) -> list[ClassRound]:
        return _calls(self.session, self.session.pk)

    @property
    def call(self) -> ClassRound | None:
        return self.calls[-1] if self.calls else None

    @property
    def shared_clues(self) -> list[ClassRound]:
        return [call for call in self.calls if call.clue_text]

    @property
    def can_take_back(self) -> bool:
        """Whether the latest call is a clue on which no table has entered or written anything."""
        if not (self.call and self.call.clue_text):
            return False
        begun = filter(None, (game.round_for(self.call) for game in self.games))
        return not any(map(_has_entries, begun))

    @cached_property
    def order(self) -> RunningOrder:
        return RunningOrder(self.session, game_begun=bool(self.calls) or self.session.ended)

    @property
    def over(self) -> bool:
        return self.session.ended or all(game.over for game in self.games)


def _has_entries(table: StoredTable) -> bool:
    if table.votes or table.laid or table.claims or table.round.note:
        return True
    return table.rules.dealt and bool(table.exchanged)


@kept_rows
def _calls(session: Session, hall_id: int | None) -> QuerySet[ClassRound]:
    return ClassRound.objects.filter(hall=hall_id or 0)


@kept
def _taken(session: Session) -> dict[int, int]:
    """Give the numbers of a table's rounds by the ids of the calls that they answer."""
    rounds = Round.objects.filter(session=session, void=False).exclude(class_round=None)
    return dict(rounds.values_list("class_round", "number"))
