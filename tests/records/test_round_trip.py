import io
import json

import pytest
from django.conf import settings
from jsonschema import Draft202012Validator

from tests.dixit.play import Play
from tests.records.games import dealt, eventful, lay_first_card
from tests.records.helpers import (
    EVENING,
    MINIMAL,
    ZODIAC,
    cases,
    exported,
    imported,
    minimal,
    record_of,
    score_of,
)
from tests.records.schema import json_schema
from workshop.core.actions import seating, sessions
from workshop.decks import pictures
from workshop.dixit.state import DixitGame
from workshop.models import Card, Deck, Person, Session
from workshop.records.archive import read_file
from workshop.records.importing import import_record

SCHEMA = settings.ASSETS_DIR / "docs" / "record.schema.json"
SOUND = [
    case["record"]
    for case in (*cases("astro-dixit"), *cases("zodiac"))
    if case["expect"] != "error"
]


@pytest.fixture
def colleague(django_user_model):
    return django_user_model.objects.create_user("colleague")


def resumed(owner, session):
    play = Play(owner)
    play.session = session
    return play


def unzipped(owner, archive):
    record = read_file(io.BytesIO(archive))
    return import_record(owner, record)


def assert_agrees_with_the_board(session):
    game = DixitGame(Session.objects.get(pk=session.pk))
    score = score_of(record_of(session))
    assert score.totals == game.tally.totals
    assert list(score.track.values()) == game.tally.track
    assert score.winners == game.winners


def test_an_export_says_all_that_the_imported_file_said(teacher):
    record = record_of(imported(teacher, MINIMAL))
    assert record["players"] == MINIMAL["players"]
    assert record["rules"].items() >= MINIMAL["rules"].items()
    assert record["rounds"][0].items() >= MINIMAL["rounds"][0].items()
    assert record["rounds"][0]["structure"]["archetypes"] == ["mars", "taurus"]


@pytest.mark.slow
def test_every_sound_case_keeps_its_score_and_comes_out_the_same_twice(teacher):
    for record in [*SOUND, EVENING, ZODIAC]:
        first = record_of(imported(teacher, record))
        assert score_of(first) == score_of(record)
        assert record_of(imported(teacher, first)) == first


@pytest.mark.parametrize("game", [eventful, dealt])
def test_a_zip_imports_whole_where_none_of_its_pictures_are(teacher, colleague, game):
    session = game(teacher).session
    record, archive = exported(session, "json"), exported(session, "zip")
    large = {card.picture: pictures.path_of(card.picture, "large") for card in Card.objects.all()}
    before = {picture: path.read_bytes() for picture, path in large.items()}
    for picture in large:
        pictures.forget(picture)
    copy = unzipped(colleague, archive)
    assert exported(copy, "json") == record
    assert {picture: path.read_bytes() for picture, path in large.items()} == before
    assert [(deck.owner, deck.removed) for deck in copy.decks.all()] == [(colleague, False)]
    assert_agrees_with_the_board(session)
    assert_agrees_with_the_board(copy)


def test_json_keeps_the_cards_names_without_putting_a_blank_deck_in_the_library(teacher, colleague):
    record = record_of(eventful(teacher).session)
    for card in Card.objects.all():
        pictures.forget(card.picture)
    assert record_of(imported(colleague, record)) == record
    assert not Deck.objects.filter(owner=colleague, removed=False).exists()


def test_importing_again_uses_the_deck_that_is_there(teacher):
    play = eventful(teacher)
    copy = unzipped(teacher, exported(play.session, "zip"))
    assert Deck.objects.count() == 1
    assert record_of(copy) == record_of(play.session)
    assert copy.code != play.code


def test_an_open_round_can_be_finished_in_the_copy(teacher, colleague):
    original = eventful(teacher)
    copy = resumed(colleague, imported(colleague, record_of(original.session)))
    assert not Person.objects.filter(seat__session=copy.session).exclude(phone="").exists()
    for play in (original, copy):
        play.vote("Iga", 1)
        play.reveal()
        play.open()
    assert copy.totals == original.totals
    assert copy.game.tally.scores[-1].points["Bożena"] == 1  # for the card that her phone claimed
    assert copy.table.narrated_by.name == original.table.narrated_by.name


def test_a_dealt_game_resumes_with_the_same_hands(teacher, colleague):
    def hands(game):
        names = dict(Card.objects.values_list("pk", "name"))
        held = {game.room.people[pk].name: cards for pk, cards in game.dealer.hands.items()}
        return {who: [names[c] for c in cards] for who, cards in held.items()}

    original = dealt(teacher)
    copy = resumed(colleague, unzipped(colleague, exported(original.session, "zip")))
    assert hands(copy.game) == hands(original.game)
    for name in ("Ala", "Eryk"):
        lay_first_card(copy, name)
    assert (copy.table.round.phase, len(copy.table.owners)) == ("voting", 4)


def test_a_minimal_record_can_be_played_on(teacher):
    play = resumed(teacher, imported(teacher, MINIMAL))
    play.round({"Ala": 1, "Eryk": 1, "Lwy": 1}, {"Bożena": 1})
    assert play.totals == {"Ala": 3, "Bożena": 8, "Eryk": 0, "Lwy": 0}


def test_the_score_agrees_with_the_board_when_a_laps_last_narrator_is_away(teacher):
    play = Play(teacher, laps=1, target=None)
    assert_agrees_with_the_board(play.session)
    for narrator, voter in [("Ala", "Iga"), ("Bożena", "Iga"), ("Eryk", "Iga")]:
        play.round({voter: 1}, {narrator: 1})
        assert_agrees_with_the_board(play.session)
    seating.set_away(play.session, play.person("Iga").pk, True)
    assert not play.game.over
    assert_agrees_with_the_board(play.session)
    play.open()
    assert_agrees_with_the_board(play.session)
    sessions.set_ended(play.session, True)
    assert play.game.winners == ["Ala", "Bożena", "Eryk"]
    assert_agrees_with_the_board(play.session)


def test_an_empty_lobby_travels_too(teacher):
    record = record_of(Play(teacher, []).session)
    assert record_of(imported(teacher, record)) == record


def test_a_failure_half_way_stores_nothing(teacher, monkeypatch):
    monkeypatch.setattr("workshop.dixit.record.storing.Adjustment", None)
    with pytest.raises(AttributeError):
        imported(teacher, MINIMAL)
    assert not Session.objects.exists()


def test_queries_do_not_grow_with_the_rounds(teacher, django_assert_max_num_queries):
    with django_assert_max_num_queries(20):
        session = imported(teacher, minimal(rounds=MINIMAL["rounds"] * 30))
    with django_assert_max_num_queries(15):
        record_of(session)


def test_the_published_schema_is_the_current_one():
    current = json.dumps(json_schema(), ensure_ascii=False, indent=1) + "\n"
    if SCHEMA.read_text(encoding="utf-8") != current:
        SCHEMA.with_suffix(".new").write_text(current, encoding="utf-8")
        pytest.fail(f"The record has changed. Review {SCHEMA.with_suffix('.new')} and rename it.")


@pytest.mark.slow
def test_the_schema_accepts_records_and_exports_but_not_broken_ones(teacher):
    schema = json.loads(SCHEMA.read_bytes())
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    played = [eventful(teacher).session, dealt(teacher).session, imported(teacher, SOUND[-1])]
    for record in [MINIMAL, ZODIAC, *SOUND, *map(record_of, played)]:
        validator.validate(record)
    for record in (minimal(format=2), minimal({"hints": "1"}), minimal(rules={"tagret": 3})):
        assert not validator.is_valid(record)
