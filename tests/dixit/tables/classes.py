"""A class at several tables, played through the actions."""

from django.test import Client

from games.astrology.parser import parse
from games.dixit.rules import Rules
from games.dixit.seating import teams_at
from tests.courses.course import playing_in
from workshop.core.actions.seating import NewSeat
from workshop.dixit.actions import class_rounds, tables
from workshop.dixit.hall import Hall
from workshop.models import Session

THIRTY = """
    Agnieszka Bartosz Celina Damian Elżbieta Filip Grażyna Henryk Irena Jacek Katarzyna Leszek
    Małgorzata Norbert Oliwia Paweł Renata Sławomir Teresa Urszula Wojciech Zofia Żaneta Łucja
    Shirin Dara Nasrin Kaveh Parisa Babak
""".split()  # noqa: SIM905


class Class:
    def __init__(self, hall):
        self.session, self.code = hall, hall.code
        self.tables = list(map(playing_in, hall.its_tables))

    @classmethod
    def seated(cls, owner, names=THIRTY[:12], count=3, *, team_size=1, **options):
        """Neighbours on the list share a table."""
        each = -(-len(names) // count)
        seats = [teams_at(names[at : at + each], team_size) for at in range(0, len(names), each)]
        details = {"language": "en", "group": "", "decks": ()}
        details = {name: options.pop(name, usual) for name, usual in details.items()}
        hall = tables.set_up_class(
            owner,
            title="Leo",
            rules=Rules(**options),
            tables=[list(map(NewSeat, table)) for table in seats],
            **details,
        )
        return cls(hall)

    @property
    def hall(self):
        return Hall(Session.objects.get(code=self.code))

    @property
    def clues(self):
        """The clue of each table's latest round."""
        return [table.table and table.table.round.clue_text for table in self.tables]

    def call(self, text=""):
        clue = parse(text).clue.to_data() if text else None
        class_rounds.call_round(self.session, self.session.class_rounds.count() + 1, text, clue)

    def table_of(self, name):
        seated = {"people__name": name, "people__removed": False}
        return next(t for t in self.tables if t.session.seats.filter(**seated).exists())

    def phone(self, name):
        """A browser that holds this person's seat."""
        client, table = Client(), self.table_of(name)
        table.phone(name)
        client.cookies["phone"] = str(table.person(name).pk)
        return client

    def scorer(self, name):
        client = self.phone(name)
        tables.set_scorer(self.session, self.table_of(name).person(name).pk, True)
        return client
