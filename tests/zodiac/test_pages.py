import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from games.zodiac.cards import DECK, read_cards
from tests.dixit.play import Play
from tests.zodiac.table import DARAS, EIGHTY, SHIRINS, STRAIGHT, Table
from workshop.core.screens import history_page
from workshop.live.regions import Regions
from workshop.models import Session
from workshop.templatetags.zodiac import card_name, with_cards
from workshop.zodiac.actions import hands

FORM = {
    "title": "Friday",
    "cards": "dealt",
    "names": "Dara\nShirin",
    "computers": 1,
    "target": 50,
    "ace": "high",
    "language": "pl",
}


def url(name, table, *args):
    return reverse(name, args=[table.session.code, *args])


def cards_in(page):
    """Every card that a page draws or names, or whose code is in an attribute."""
    page = re.sub(r"X-CSRFToken[^}]*|csrfmiddlewaretoken[^>]*| d=\"[^\"]*", "", page)
    words = set(re.findall(r"\w+[♠♥♣♦]?", page))
    return {card for card in DECK if {card.code, str(card)} & words or card_name(card) in page}


def just(*cards):
    return set(read_cards(" ".join(cards)))


def test_setting_up_a_table_and_another_like_it(console):
    response = console.post(reverse("new-zodiac"), FORM)

    session = Session.objects.get()
    assert response.url == f"/console/{session.code}/"
    assert [seat.name for seat in session.seats.all()] == ["Dara", "Shirin", "Komputer 1"]
    again = console.get(reverse("new-zodiac"), {"from": session.code}).context["form"]
    assert {name: again[name].value() for name in FORM} == FORM | {"title": "Zodiac"}


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"computers": 3}, "2 to 4 players, not 5"),
        ({"names": "Dara", "computers": 0}, "2 to 4 players, not 1"),
        ({"names": "Dara\ndara "}, "ara"),
        ({"target": 0}, "greater than or equal to 1"),
    ],
)
def test_a_bad_set_up_names_the_cause_and_keeps_what_was_typed(console, change, reason):
    response = console.post(reverse("new-zodiac"), FORM | change)

    assert reason in str(response.context["form"].errors)
    assert 'value="Friday"' in response.text
    assert not Session.objects.exists()


def test_a_hand_is_sent_only_to_its_owners_phone(teacher, console, client):
    table = Table(teacher).deal()
    dara, shirin = table.client("Dara"), table.client("Shirin")
    dara.post(url("zodiac-phone-move", table, 1), {"number": 1, "move": "8H>C"})
    shirin.post(url("zodiac-phone-move", table, 1), {"number": 2, "move": "10C"})
    dara.post(url("zodiac-phone-move", table, 1), {"number": 3, "move": "3C"})
    shirin.post(url("zodiac-phone-move", table, 1), {"number": 4, "move": "draw"})
    drawn = table.game.in_play.held[table.seat("Shirin")][-1].code

    assert cards_in(dara.get(url("play", table)).text) == just(DARAS) - just("8H")
    assert cards_in(shirin.get(url("play", table)).text) == just(SHIRINS, drawn, "3C") - just("10C")
    assert cards_in(client.get(url("play", table)).text) == just("3C")
    assert cards_in(client.get(url("board", table)).text) == just("3C")
    assert cards_in(console.get(url("history", table)).text) == just("2H 8H 10C 3C")
    for key in (f"seat-{table.seat('Dara')}", "move-1-5"):
        assert cards_in(console.get(url("console", table), {"uncovered": key}).text) == just("3C")


def test_two_deals_that_differ_only_in_hidden_cards_look_the_same_to_others(teacher):
    table, seen = Table(teacher).deal(), []
    phone, hand = table.phone("Shirin"), table.game.latest
    for deck in (hand.deck, hand.deck.replace("2S", "?").replace("JC", "2S").replace("?", "JC")):
        table.session.hands.update(deck=deck)
        regions = Regions(table.game.session)
        seen.append((regions.board(), regions.scoreboard(), regions.personal(phone)))

    assert seen[0] == seen[1]


def test_a_shared_device_uncovers_one_hand_for_one_turn(teacher, console):
    table = Table(teacher).deal()
    assert cards_in(console.get(url("console", table)).text) == just("2H")
    asked = {"uncovered": "move-1-1"}
    assert cards_in(console.get(url("console", table), asked).text) == just(DARAS, "2H")

    after = console.post(url("zodiac-move", table, 1), asked | {"number": 1, "move": "2S 3S"})

    assert cards_in(after.text) == just("2S 3S")
    assert "Pass this device to <bdi>Shirin</bdi>" in after.text


def test_an_illegal_move_is_answered_in_the_phones_language(teacher):
    table = Table(teacher).deal()
    move = {"number": 1, "move": "2S 3C"}

    response = table.client("Dara").post(
        url("zodiac-phone-move", table, 1), move, headers={"Accept-Language": "pl"}
    )

    assert (response.status_code, table.moves) == (422, [])
    assert "3♣ nie pasuje po 2♠." in response.text


def test_only_the_owner_acts_on_the_console_and_only_in_zodiac(
    teacher, console, client, django_user_model
):
    table = Table(teacher)
    assert client.post(url("zodiac-deal", table, 1)).status_code == 302
    client.force_login(django_user_model.objects.create_user("another"))
    assert client.post(url("zodiac-deal", table, 1)).status_code == 404
    assert table.game.hands == []

    dixit = Play(teacher, ["Ala", "Ola", "Ela"])
    assert "plays another game" in console.post(url("zodiac-deal", dixit, 1)).text


def test_the_history_of_a_finished_hand_shows_its_deal_and_moves(teacher, console):
    table = Table(teacher, ["<b>Dara", "Shirin"]).deal(STRAIGHT, EIGHTY).play(STRAIGHT)

    page = console.get(url("history", table)).text

    assert cards_in(page) == just(STRAIGHT, EIGHTY, "2H")
    assert "<bdi>&lt;b&gt;Dara</bdi> plays" in page
    assert "<b>Dara" not in page


@pytest.mark.parametrize("page", ["console", "history", "board", "play"])
def test_queries_do_not_grow_with_the_hands(teacher, console, page):
    table, counts = Table(teacher), []
    for number in range(1, 4):
        table.deal().play("2S", "9S")
        with CaptureQueriesContext(connection) as queries:
            assert console.get(url(page, table)).status_code == 200
        counts.append(len(queries))
        hands.set_void(table.session, number, True)

    assert len(set(counts)) == 1


@pytest.mark.parametrize("language", ["pl", "en", "fa"])
def test_anyone_may_read_the_rules_which_draw_every_suit(db, client, language):
    page = client.get(reverse("zodiac-rules"), headers={"Accept-Language": language}).text

    assert "Crazy Eights" in page
    assert "cards.svg#H" in page
    assert not re.search("[♠♥♣♦]", page)


@pytest.mark.parametrize("screen", ["play", "console"])
def test_the_rules_lead_back_to_the_game(db, client, screen):
    page = client.get(reverse("zodiac-rules"), {screen: "//BCD-FGH"}).text
    assert f'href="/{screen}/BCDFGH/">Back to the game' in page


def test_a_sentence_with_cards_stays_text():
    assert with_cards("<i> 10♥").startswith('&lt;i&gt; <span class="card-chip suit-H"')


def test_a_long_history_is_divided_into_pages(teacher, console, monkeypatch):
    monkeypatch.setattr(history_page, "ROWS_UNDIVIDED", 20)
    monkeypatch.setattr(history_page, "ROWS_A_PAGE", 25)
    table = Table(teacher, dealt=False)
    for _ in range(3):
        table.score("Dara", Shirin="2H")

    def hands(query):
        context = console.get(url("history", table) + query).context
        assert context["race"].steps == [1, 2, 3]
        return [hand["number"] for hand in context["hands"]]

    assert [hands(query) for query in ("", "?page=2", "?page=all")] == [[1, 2], [3], [1, 2, 3]]
