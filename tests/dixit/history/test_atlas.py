from datetime import UTC, datetime

import pytest

from tests.dixit.pictures import show_pictures
from tests.dixit.play import Play
from workshop.core.actions.enrolling import put_in_group
from workshop.decks import pictures
from workshop.decks.actions import add_card, create_deck, delete_deck
from workshop.dixit.actions import rounds
from workshop.dixit.actions.notes import note_card, note_round
from workshop.models import Session


def lay(play, number, *cards):
    show_pictures(play.session, number, {place: c.pk for place, c in enumerate(cards, start=1)})


def chosen_for(console, term, query=""):
    """Each card's name, how often it was chosen, and how often by the Narrator."""
    context = console.get(f"/atlas/{term}/{query}").context
    return [(each.card.name, *each[1:]) for each in context["favourites"] + context["others"]]


def contents(console, query=""):
    return {
        entry.archetype.id: (entry.rounds, [(c.card.name, c.times) for c in entry.favourites])
        for _label, entries in console.get(f"/atlas/{query}").context["groups"]
        for entry in entries
        if entry.rounds
    }


@pytest.fixture
def pictured(evening, cards):
    lay(evening, 1, cards[0], cards[1])
    lay(evening, 2, cards[1])
    lay(evening, 3, cards[1], cards[2])
    return evening


def test_each_archetype_has_the_cards_chosen_for_it_and_how_often(console, pictured):
    assert chosen_for(console, "mars") == [
        ("Picture 1", 2, 0),
        ("Picture 0", 1, 1),
        ("Picture 2", 1, 0),
    ]
    assert contents(console) == {
        "mars": (2, [("Picture 1", 2), ("Picture 0", 1), ("Picture 2", 1)]),
        "venus": (1, [("Picture 1", 1)]),
        "taurus": (1, [("Picture 0", 1), ("Picture 1", 1)]),
        "leo": (1, [("Picture 1", 1), ("Picture 2", 1)]),
        "pisces": (1, [("Picture 1", 1)]),
    }


def test_a_few_cards_stand_for_a_round_by_its_narrator_and_its_votes(console, teacher):
    deck, play = create_deck(teacher, "Box"), Play(teacher, list("ABCDEFG"))
    cards = [add_card(deck, str(place), f"{place:064}") for place in range(1, 8)]
    play.round({"B": 6, "C": 6, "D": 5}, {"A": 7, "E": 6, "F": 5})
    lay(play, 1, *cards)
    assert contents(console)["mars"] == (1, [("7", 1), ("6", 1), ("5", 1)])

    play.round({"A": 1}, {"B": 1})
    lay(play, 2, add_card(deck, "8", f"{8:064}"), *cards[3:6])
    assert contents(console)["mars"] == (2, [("6", 2), ("5", 2), ("8", 1)])


def test_each_card_has_the_clues_it_was_played_for(console, pictured, cards):
    note_card(pictured.session, 3, 1, "A red door")
    note_card(pictured.session, 3, 2, "Another card's")
    context = console.get(f"/atlas/cards/{cards[1].pk}/").context
    assert [(p.clue.words, p.drew, p.votes, p.card_notes) for p in context["plays"]] == [
        ("Mars in Taurus", 0, 3, []),
        ("Venus in Pisces", 0, 3, []),
        ("Mars in Leo", 1, 3, [(1, "A red door")]),
    ]
    assert [(chip.id, count) for chip, count in context["archetypes"]][:2] == [
        ("mars", 2),
        ("leo", 1),
    ]
    listed = console.get("/atlas/cards/").context["page"]
    assert [(each.card.name[-1], each.times) for each in listed] == [("1", 3), ("0", 1), ("2", 1)]


def test_void_and_unrevealed_rounds_are_left_out(console, pictured, cards):
    rounds.set_void(pictured.session, 3, True)
    pictured.open()
    pictured.clue("Mars w Raku")
    lay(pictured, 4, cards[5])
    assert chosen_for(console, "mars") == [("Picture 0", 1, 1), ("Picture 1", 1, 0)]
    assert set(contents(console)) == {"mars", "venus", "taurus", "pisces"}
    assert console.get(f"/atlas/cards/{cards[5].pk}/").context["plays"] == []


def test_a_decoy_counts_only_if_a_partner_chose_it(console, teacher, cards):
    for players, card in (("ABC", cards[0]), ([["A", "D"], "B", "C"], cards[1])):
        play = Play(teacher, players)
        play.round({"B": 1}, {"A": 2, None: 1})
        lay(play, 1, card)
    assert chosen_for(console, "mars") == [("Picture 1", 1, 0)]
    assert contents(console)["mars"] == (2, [("Picture 1", 1)])


def test_an_archetype_is_not_confused_with_one_whose_id_begins_the_same(console, teacher):
    play = Play(teacher)
    play.round({"Iga": 1}, {"Ala": 1}, "Mars in the 12th house")
    play.round({"Iga": 1}, {"Bożena": 1}, "Leo dwad of Leo")
    counts = {
        term: console.get(f"/atlas/{term}/").context["page"].paginator.count
        for term in ("house-1", "house-12", "leo")
    }
    assert counts == {"house-1": 0, "house-12": 1, "leo": 1}
    assert contents(console)["leo"] == (1, [])


def test_one_picture_in_two_decks_is_one_card_even_after_a_deck_is_deleted(
    console, teacher, evening, cards
):
    copy = add_card(create_deck(teacher, "Copy"), "The copy", cards[0].picture)
    lay(evening, 1, cards[0])
    lay(evening, 3, copy)
    delete_deck(cards[0].deck)
    assert chosen_for(console, "mars") == [("The copy", 2, 1)]
    assert len(console.get(f"/atlas/cards/{copy.pk}/").context["plays"]) == 2


def test_a_card_whose_file_is_missing_goes_by_its_name(console, pictured, cards):
    pictures.forget(cards[0].picture)
    address = pictures.url_of(cards[0].picture, "thumb")
    assert address in console.get("/atlas/taurus/").text
    assert "Picture 0" in console.get(address).text


@pytest.mark.parametrize(
    ("query", "clues"),
    [
        ("", 3),
        ("?group=Toruń", 1),
        ("?since=2025-07-14", 2),
        ("?until=2025-07-14", 3),
        ("?until=2025-07-13", 1),
        ("?group=Toruń&since=2025-07-14", 0),
        ("?since=0001-01-01&until=9999-12-31", 3),
    ],
)
def test_filters_by_group_and_by_the_teachers_own_days(
    console, teacher, evening, settings, query, clues
):
    settings.TIME_ZONE = "Europe/Warsaw"
    earlier = Play(teacher, group="Toruń")
    earlier.round({"Iga": 1}, {"Ala": 1})
    Session.objects.update(created_at=datetime(2025, 7, 13, 22, 30, tzinfo=UTC))
    Session.objects.filter(code=earlier.code).update(
        created_at=datetime(2025, 7, 13, 12, tzinfo=UTC)
    )
    assert contents(console, query).get("mars", [0])[0] == clues
    assert len(console.get(f"/atlas/mars/{query}").context["plays"]) == clues


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("?since=soon", "valid date"),
        ("?group=Nobody", "valid choice"),
        ("?since=2020-02-01&until=2020-01-01", "before the first"),
    ],
)
def test_a_faulty_filter_is_named_and_left_out(console, evening, query, reason):
    assert reason in console.get(f"/atlas/{query}").text
    assert contents(console, query)["mars"] == (2, [])


def test_without_pictures_it_gathers_clues_and_notes_and_says_how_to_get_more(console, evening):
    note_round(evening.session, 1, "Slow anger")
    html = console.get("/atlas/mars/").text
    for expected in ("Mars in Leo", "3 of 3 found", "Slow anger", "Add photos of your deck"):
        assert expected in html


def test_another_teacher_sees_none_of_it(client, stranger, pictured, cards):
    put_in_group(Session.objects.get(), "Toruń")
    assert contents(stranger) == {}
    assert "Toruń" not in stranger.get("/atlas/").text
    assert stranger.get("/atlas/mars/").context["plays"] == []
    assert list(stranger.get("/atlas/cards/").context["page"]) == []
    assert stranger.get(f"/atlas/cards/{cards[0].pk}/").status_code == 404
    assert client.get("/atlas/").status_code == 302


def test_an_unknown_archetype_is_not_found(console):
    assert console.get("/atlas/square/").status_code == 404
