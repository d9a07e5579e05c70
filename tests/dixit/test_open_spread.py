"""The open spread: no hands, and only the Narrator has a card."""

from random import Random

import pytest
from django.urls import reverse

from games.dixit.open_spread import draw
from games.dixit.rules import Rules
from games.refusal import Refusal
from tests.courses.course import evening, started, the_group
from tests.dixit.chats import CLASS, on_a_call, small_deck
from tests.dixit.play import Play
from tests.records.helpers import imported, minimal, read, record_of, score_of
from workshop.courses.actions import plans
from workshop.dixit.actions import entries, setup
from workshop.dixit.screens.atlas import chosen_in
from workshop.dixit.views.settings_form import as_initial
from workshop.dixit.wording import scoring_rules
from workshop.models import Session


def played(play, card, **votes):
    for name, place in votes.items():
        play.vote(name, place)
    play.own(play.table.narrator.name, card)
    play.reveal()
    return list(play.game.tally.scores[-1].points.values())


def cards_of(play):
    return {row.card_id for row in play.table.at.values()}


@pytest.mark.parametrize(
    ("votes", "scoring", "points"),
    [
        ((2, 2, 2), "torun", [3, 0, 0, 0]),
        ((1, 1, 3), "torun", [-3, 0, 0, 0]),
        ((2, 1, 1), "torun", [3, 3, 0, 0]),
        ((1, 1, 3), "classic", [0, 2, 2, 2]),
    ],
)
def test_no_other_seat_gains_or_loses_by_a_card(teacher, votes, scoring, points):
    play = on_a_call(teacher, scoring=scoring)
    assert played(play, 2, **dict(zip(("Anna", "Piotr", "Ewa"), votes, strict=True))) == points


def test_a_draw_avoids_what_was_laid_lately_and_repeats_no_spread():
    chance, laid, spreads = Random(1), [], []
    for _round in range(60):
        spreads.append(frozenset(cards := draw(range(84), laid, 12, chance)))
        assert len(set(cards) - set(laid[-36:])) == 12
        laid += cards
    assert (len(set(laid[:84])), len(set(spreads))) == (84, 60)
    assert sorted(draw(range(6), [5, 4, 99, 3, 2, 1, 0], 6, chance)) == list(range(6))


def test_a_new_size_waits_for_the_next_round_and_the_way_to_play_stays(teacher):
    play = on_a_call(teacher)
    first, decks = cards_of(play), list(play.session.decks.all())
    played(play, 1, Anna=1)
    play.open()
    setup.change_rules(play.session, Rules(open_spread=9), decks)
    assert (play.table.round.cards, cards_of(play) & first) == (6, set())
    play.undo()
    play.open()
    assert play.table.round.cards == len(cards_of(play)) == 9
    with pytest.raises(Refusal, match="kind of cards"):
        setup.change_rules(play.session, Rules(), decks)


def test_only_the_narrators_card_can_be_entered_and_corrected(console, teacher):
    play = on_a_call(teacher)
    with pytest.raises(Refusal, match="only the Narrator"):
        play.own("Anna", 1)
    with pytest.raises(Refusal):
        entries.set_cards(play.session, 1, 7)
    played(play, 1, Anna=2, Piotr=3)
    play.own("Marta", 2)
    assert play.totals == {"Marta": 3, "Anna": 3, "Piotr": 0, "Ewa": 0}
    assert "has no owner" not in console.get(f"/console/{play.code}/").text
    assert [row.place for row in chosen_in(play.session.rounds.all())] == [2]


def test_too_small_a_deck_is_named_before_the_first_round(console, teacher):
    play = Play(teacher, decks=[small_deck(teacher, 7)], open_spread=8)
    assert "Needed: 8. You have: 7." in console.get(f"/console/{play.code}/").text
    with pytest.raises(Refusal, match="too few cards"):
        play.open()


def test_the_record_keeps_its_score_and_its_cards(teacher):
    play = on_a_call(teacher)
    played(play, 2, Anna=2, Piotr=3)
    play.open()
    record = record_of(play.session)
    assert record["rounds"][0]["laid"] == {"Marta Kos": [2]}
    assert score_of(record).totals == dict(zip(CLASS, (3, 3, 0, 0), strict=True))
    assert record_of(imported(teacher, record)) == record


@pytest.mark.parametrize(
    "rules", [{"open_spread": 6}, {"open_spread": 5}, {"open_spread": 6, "dealt": True}]
)
def test_a_record_that_is_no_open_spread_cannot_say_so(rules):
    with pytest.raises(Refusal, match=r"open.spread"):
        read(minimal(rules=rules))


def test_the_pages_and_exports_of_a_played_round(console, teacher):
    play = on_a_call(teacher)
    played(play, 2, Anna=2, Piotr=3)
    assert "/pictures/" in console.get(f"/history/{play.code}/").text
    assert [rule.number for rule in scoring_rules(play.game.rules)] == ["1", "2", "3a", "4"]
    assert console.get(f"/print/rules.pdf?session={play.code}").status_code == 200
    assert 'class="qr"' not in console.get(f"/board/{play.code}/").text


def test_set_up_and_a_plan_both_offer_it(console, teacher):
    fields = {k: v for k, v in as_initial(Rules(open_spread=10)).items() if v} | {"language": "en"}
    console.post("/new/dixit/", fields | {"names": "\n".join(CLASS)})
    session = Session.objects.get()
    assert (session.rules["open_spread"], session.decks.get().starter) == (10, True)
    assert console.get("/new/dixit/").context["form"].initial["dealt"] == "False"
    assert console.get("/new/dixit/?dealt=face-up").context["form"].initial["open_spread"] == 10

    evening(teacher)
    workshop = plans.prepare_next(the_group())
    console.post(reverse("planned-game", args=[workshop.pk]), fields)
    play = started(workshop)
    play.open()
    assert len(cards_of(play)) == 10
