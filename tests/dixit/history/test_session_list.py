import pytest
from django.apps import apps

from tests.dixit.history.seasons import play_season
from tests.dixit.play import Play
from workshop.core.actions.sessions import describe
from workshop.decks import starter_deck
from workshop.dixit.actions import adjustments, phones
from workshop.models import Card, Round, Session


def listed(client, **query):
    return [session.title for session, *_ in client.get("/sessions/", query).context["rows"]]


@pytest.fixture
def two(teacher):
    describe(Play(teacher, ["Łucja", "Żaneta", "Iga"]).session, "Księżyc 100%", "Toruń", "pl")
    describe(Play(teacher, ["علی", "Dara", "Iga"]).session, "Mars", "", "fa")


@pytest.mark.parametrize(
    ("search", "titles"),
    [
        ("", ["Mars", "Księżyc 100%"]),
        ("iga", ["Mars", "Księżyc 100%"]),
        ("KSIEZYC", ["Księżyc 100%"]),
        ("  torun   lucja ", ["Księżyc 100%"]),
        ("żANE", ["Księżyc 100%"]),
        ("علي", ["Mars"]),
        ("%", ["Księżyc 100%"]),
        ("dara torun", []),
    ],
)
def test_search_finds_titles_groups_and_players_however_they_are_typed(
    console, two, search, titles
):
    assert listed(console, q=search) == titles


def test_pages_hold_every_session_once_the_newest_first(console, teacher):
    titles = [session.title for session in play_season(teacher, 30, 0)][::-1]
    assert listed(console) + listed(console, page=2) == titles
    assert listed(console, page=99) == titles[25:]
    assert listed(console, page="x") == titles[:25]


def test_a_session_is_archived_and_brought_back_and_the_search_is_kept(console, evening):
    address = f"/history/{evening.code}/archive/?q=ala"
    for _ in range(2):
        assert console.post(address, {"archived": 1}).url == "/sessions/?q=ala"
    assert (listed(console), listed(console, archived=1)) == ([], ["Archetypy Zodiaku"])
    console.post(address, {"archived": 0})
    assert (listed(console), listed(console, archived=1)) == (["Archetypy Zodiaku"], [])


def test_a_row_leads_on_to_the_console_and_to_a_new_game_with_its_group(console, evening):
    html = console.get("/sessions/").text
    assert f'href="/console/{evening.code}/"' in html
    assert f'?from={evening.code}"' in html


def test_deleting_asks_first_and_then_leaves_nothing_but_the_decks(console, teacher):
    play = Play(teacher, dealt=True, decks=[starter_deck.ensure(teacher)])
    play.open()
    play.clue()
    phones.lay(play.session, play.phone("Ala"), 1, play.game.dealer.hands[play.person("Ala").pk][0])
    adjustments.adjust(play.session, play.seat("Iga"), 1, "Tea", 0)
    address = f"/history/{play.code}/delete/"
    assert "cannot be undone" in console.get(address).text
    assert Session.objects.exists()

    assert console.post(address).url == "/sessions/"
    models = apps.get_app_config("workshop").get_models()
    assert {model.__name__ for model in models if model.objects.exists()} == {"Deck", "Card"}
    assert Card.objects.count() == 120
    assert console.post(address).status_code == 404


def test_the_longest_session_is_deleted_and_its_neighbour_is_not(console, teacher, evening):
    (session,) = play_season(teacher, 1, 1000, names="ABC")
    console.post(f"/history/{session.code}/delete/")
    assert [session.code for session in Session.objects.all()] == [evening.code]
    assert Round.objects.count() == 3


def test_another_teacher_can_neither_see_archive_nor_delete_it(client, stranger, evening):
    assert listed(stranger) == listed(stranger, q="Ala") == []
    assert client.get("/sessions/").status_code == 302
    for action in ("archive", "delete"):
        address = f"/history/{evening.code}/{action}/"
        assert stranger.post(address, {"archived": 1}).status_code == 404
        assert client.post(address, {"archived": 1}).status_code == 302
    assert Session.objects.filter(archived=False).count() == 1
