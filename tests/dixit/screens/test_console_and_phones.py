"""Every word on the console and the phones agrees with the game."""

import re

import pytest
from django.utils import translation

from games.refusal import Refusal
from tests.dixit.play import FOUR, Play
from tests.dixit.screens.looking import console_markup, on_console, on_phone, text_of
from tests.records.helpers import record_of, score_of
from workshop.core.actions import joining, seating, sessions
from workshop.decks import starter_deck
from workshop.dixit.actions import adjustments, entries, phones, rounds
from workshop.dixit.screens.personal import has_secret
from workshop.dixit.screens.prompt import prompt_for
from workshop.live.regions import Regions
from workshop.models import Phase

PAIRS = [["Ala", "Adam"], ["Bożena", "Borys"], ["Eryk", "Ewa"], ["Iga", "Igor"]]


def voting(teacher, players=FOUR, on_phones=(), **rules):
    play = Play(teacher, players, **rules)
    for name in on_phones:
        play.phone(name)
    play.open()
    play.clue()
    return play


@pytest.fixture
def laying(teacher):
    return voting(teacher, on_phones=FOUR, decks=[starter_deck.ensure(teacher)], dealt=True)


def lay(play, name):
    phones.lay(play.session, play.phone(name), play.number, play.hand(name)[0])


def mark(play, name, place):
    phones.claim(play.session, play.phone(name), play.number, place, mine=True)


def sit_out(play, name, away=True):
    seating.set_away(play.session, play.person(name).pk, away)


def test_one_screen_shows_no_vote_or_owner_until_the_reveal(teacher, console):
    play = voting(teacher)
    play.vote("Bożena", 3)
    play.own("Ala", 3)
    entered = {"Vote, Bożena: 3", "Card, Ala: 3"}

    def shown(query):
        return {entry for entry in entered if entry in on_console(console, play, query)}

    assert shown("") == entered
    assert shown("?one_screen=1&peek=1") == set()
    play.reveal()
    assert shown("?one_screen=1") == entered


def test_one_screen_does_not_say_which_card_was_its_voters_own(teacher, console):
    play = voting(teacher)
    play.vote("Bożena", 3)
    rounds.close_voting(play.session, 1)
    play.own("Ala", 1)
    play.own("Bożena", 3)
    words = on_console(console, play, "?one_screen=1")
    assert "nobody may vote for their own card" in words
    assert "card 3" not in words


def test_the_narrators_partner_is_not_shown_the_narrators_card(teacher):
    play = voting(teacher, PAIRS, on_phones=["Ala", "Adam"])
    before = on_phone(play, "Adam")
    mark(play, "Ala", 4)
    assert "Your card: 4" in on_phone(play, "Ala")
    assert on_phone(play, "Adam") == before


def test_with_dealt_cards_the_partners_card_is_the_decoy(teacher):
    deck = starter_deck.ensure(teacher)
    names = ["Ala", "Adam", "Eryk"]
    play = voting(teacher, PAIRS, names, decks=[deck], dealt=True, hand_size=5)
    for name in names:
        lay(play, name)
    rounds.end_laying(play.session, 1)
    [decoy] = (row.place for row in play.table.laid if row.decoy)
    assert f"Your card: {decoy} " in on_phone(play, "Adam")


def test_a_seat_has_a_secret_from_its_first_entry_to_the_reveal(teacher):
    play = voting(teacher)

    def with_secrets():
        return [name for name in FOUR if has_secret(play.game, play.person(name))]

    assert with_secrets() == []
    play.vote("Eryk", 1)
    play.own("Ala", 1)
    assert with_secrets() == ["Ala", "Eryk"]
    play.reveal()
    assert with_secrets() == []


def test_a_hand_is_a_secret(laying):
    assert has_secret(laying.game, laying.person("Iga"))


def test_without_phones_the_last_voter_sitting_out_leads_to_the_owners(teacher, console):
    play = voting(teacher)
    play.vote("Bożena", 1)
    play.vote("Eryk", 1)
    sit_out(play, "Iga")
    assert "Which card is the Narrator's?" in on_console(console, play)
    play.own("Ala", 1)
    assert prompt_for(play.table, "").kind == "ready"


def test_the_cards_turn_up_when_the_last_awaited_layer_sits_out(laying):
    for name in FOUR[:3]:
        lay(laying, name)
    sit_out(laying, "Iga")
    assert (laying.table.round.phase, sorted(laying.table.at)) == (Phase.VOTING, [1, 2, 3])


def test_the_console_says_when_the_narrator_sits_out_without_laying(laying, console):
    for name in FOUR[1:]:
        lay(laying, name)
    sit_out(laying, "Ala")
    assert "needs a card from someone who is sitting out" in on_console(console, laying)


@pytest.fixture
def exchanging(laying):
    for number in range(1, 5):
        rounds.set_void(laying.session, number, True)
        laying.open()
        if number < 4:
            laying.clue()
    return laying


def test_a_repeated_done_is_no_error_and_exchanges_once(exchanging):
    for name in FOUR:
        card = exchanging.hand(name)[0]
        phones.exchange(exchanging.session, exchanging.phone(name), 5, [card])
        hand = exchanging.hand(name)
        phones.exchange(exchanging.session, exchanging.phone(name), 5, [card])
        assert exchanging.hand(name) == hand
    assert exchanging.table.round.phase == Phase.CLUE


def test_the_exchange_ends_when_the_last_awaited_sits_out(exchanging):
    for name in FOUR[:3]:
        phones.exchange(exchanging.session, exchanging.phone(name), 5, [])
    sit_out(exchanging, "Iga")
    assert exchanging.table.round.phase == Phase.CLUE


def test_a_tap_that_moved_the_round_on_can_be_repeated(laying):
    for name in (*FOUR, "Iga"):
        lay(laying, name)
    place = laying.table.played.laid["Ala"][0]
    phones.vote(laying.session, laying.phone("Iga"), 1, place)
    laying.reveal()
    phones.vote(laying.session, laying.phone("Iga"), 1, place)
    assert (laying.table.round.cards, laying.table.played.votes) == (4, {"Iga": place})


def test_marking_a_card_given_to_another_says_so_and_not_whose_it_is(teacher):
    play = voting(teacher, on_phones=["Iga"])
    play.own("Eryk", 3)
    mark(play, "Iga", 3)
    told = on_phone(play, "Iga")
    assert "card 3 is not yours" in told
    play.own(None, 3)
    assert on_phone(play, "Iga") == told
    mark(play, "Iga", 4)
    assert "is not yours" not in on_phone(play, "Iga")


def test_marking_cannot_find_the_narrators_card_while_it_can_be_voted_for(teacher):
    play = voting(teacher, on_phones=["Iga"])
    mark(play, "Iga", 3)
    before = on_phone(play, "Iga")
    play.own("Ala", 3)
    assert on_phone(play, "Iga") == before
    rounds.close_voting(play.session, 1)
    assert "card 3 is not yours" in on_phone(play, "Iga")


def test_a_correction_that_leaves_a_voted_card_without_an_owner_warns(teacher, console):
    play = Play(teacher)
    play.round({"Bożena": 1, "Eryk": 2}, dict(zip(FOUR, (1, 2, 3, 4), strict=True)))
    entries.enter_no_card(play.session, 1, play.seat("Bożena"), True)
    assert "Card 2 drew a vote and has no owner" in on_console(console, play)
    play.own(None, 2)
    assert "has no owner" not in on_console(console, play)


def test_a_vote_on_the_partners_decoy_needs_no_warning(teacher, console):
    play = Play(teacher, PAIRS)
    play.round({"Bożena": 5}, dict(zip(FOUR, (1, 2, 3, 4), strict=True)))
    assert "has no owner" not in on_console(console, play)


@pytest.mark.parametrize("length", [{"rounds": 3}, {"laps": 1}])
def test_a_turn_is_promised_only_if_its_round_will_come(teacher, length):
    play = Play(teacher, FOUR[:3], target=None, **length)
    for name in FOUR[:3]:
        play.phone(name)
    play.round({"Eryk": 1}, {"Ala": 1})
    play.open()
    assert "You narrate next." in on_phone(play, "Eryk")
    assert "You narrate" not in on_phone(play, "Ala")


def test_a_zero_has_its_reason_when_all_found_the_card(teacher):
    play = Play(teacher)
    play.phone("Iga")
    play.round(dict.fromkeys(FOUR[1:], 1), {"Ala": 1})
    assert "0 everyone found the card rule 1" in on_phone(play, "Iga")


def test_a_narrator_who_returns_before_the_clue_has_the_turn_again(teacher):
    play = Play(teacher)
    play.open()
    rounds.choose_narrator(play.session, 1, play.person("Eryk").pk)
    narrators = []
    for name, away in (("Eryk", True), ("Ala", True), ("Ala", False), ("Eryk", False)):
        sit_out(play, name, away)
        narrators.append(play.table.narrator.name)
    assert narrators == ["Ala", "Bożena", "Ala", "Eryk"]


def test_a_stand_in_whom_the_facilitator_chose_keeps_the_turn(teacher):
    play = Play(teacher)
    play.open()
    sit_out(play, "Ala")
    rounds.choose_narrator(play.session, 1, play.person("Iga").pk)
    sit_out(play, "Ala", away=False)
    assert play.table.narrator.name == "Iga"


def test_a_void_round_uses_up_the_turn_only_after_its_clue(teacher):
    play = Play(teacher)
    play.open()
    rounds.set_void(play.session, 1, True)
    play.open()
    assert play.table.narrator.name == "Ala"
    play.clue()
    rounds.set_void(play.session, 2, True)
    assert play.game.next_narrators[0].name == "Bożena"


def test_a_winning_pair_is_not_one_person_in_polish(teacher):
    play = Play(teacher, PAIRS, language="pl")
    adjustments.adjust(play.session, play.seat("Iga"), 5, "a head start", 0)
    play.phone("Iga")
    sessions.set_ended(play.session, True)
    with translation.override("pl"):
        board, phone = text_of(Regions(play.game.session).board()), on_phone(play, "Iga")
    assert "Zwycięstwo Iga + Igor" in board
    assert "Zwycięstwo: Iga + Igor" in phone
    assert "Zwycięzca" not in board + phone


def test_only_the_camera_is_named_for_the_table_photo(teacher, console):
    shown = on_console(console, voting(teacher))
    assert re.findall(r"(?i)photo\w*", shown) == ["Photograph"]
    assert "Choose the cards' pictures" in shown


def test_a_removed_leader_does_not_win_unless_brought_back(teacher):
    play = Play(teacher)
    play.phone("Iga")
    play.round({"Bożena": 1, "Eryk": 2}, {"Ala": 1, "Bożena": 2})
    seating.remove_person(play.session, play.person("Bożena").pk)
    sessions.set_ended(play.session, True)
    assert play.game.winners == score_of(record_of(play.session)).winners == ["Ala"]
    assert re.search("1 Ala Winner 3 .* 4 Bożena has left 4", on_phone(play, "Iga"))
    sit_out(play, "Bożena", away=False)
    assert play.game.winners == ["Bożena"]


@pytest.mark.parametrize("ended", [True, False])
def test_no_name_is_added_after_the_end_until_play_goes_on(teacher, ended):
    play = Play(teacher, target=30 if ended else 3)
    play.round({"Iga": 1}, {"Ala": 1})
    sessions.set_ended(play.session, ended)
    sessions.set_door(play.session, "open")
    with pytest.raises(Refusal, match="The game is over"):
        joining.join(play.session, "a phone", "Żaneta")
    with pytest.raises(Refusal, match="The game is over"):
        adjustments.add_latecomer(play.session, "Żaneta", None, None)
    play.open()
    seating.add_person(play.session, "Żaneta")
    assert len(play.table.seats) == 5


@pytest.mark.parametrize("begun", [True, False])
def test_a_game_ended_without_a_point_has_no_winners(teacher, console, begun):
    play = Play(teacher)
    play.phone("Iga")
    if begun:
        play.open()
    sessions.set_ended(play.session, True)
    for words in (on_console(console, play), on_phone(play, "Iga")):
        assert "Nobody scored, so nobody wins." in words
        assert "inner" not in words
    assert 'data-prompt="over"' in console_markup(console, play)
    assert not re.search("Keep this page open|You are in place", on_phone(play, "Iga"))


def test_a_pair_votes_in_the_plural(teacher, console):
    play = voting(teacher, PAIRS)
    console.cookies["django_language"] = "pl"
    assert "Bożena + Borys głosują na kartę" in on_console(console, play)


def test_a_vote_cast_before_marking_is_confirmed_above_the_question(teacher):
    play = voting(teacher, on_phones=["Iga"])
    phones.vote(play.session, play.phone("Iga"), 1, 2)
    words = on_phone(play, "Iga")
    assert "Your vote: card 2. Which card is yours?" in words
    assert "You vote next" not in words


def test_a_narrator_who_sits_out_before_laying_is_not_shown_as_ready(laying, console):
    sit_out(laying, "Ala")
    for name in FOUR[1:]:
        lay(laying, name)
    assert console_markup(console, laying).count("entered, and hidden") == 3
    assert "needs a card from someone" in console.get(f"/board/{laying.code}/").text


def test_nobody_is_awaited_once_the_game_is_ended(laying, console):
    assert "Waiting for" in on_console(console, laying)
    sessions.set_ended(laying.session, True)
    assert "Waiting for" not in on_console(console, laying)


def test_a_numbered_team_is_listed_with_its_people(teacher, console):
    play = voting(teacher, [["Małgorzata Wiśniewska", "Aleksandra", "Jan", "Ola"], *PAIRS[1:]])
    shown = on_console(console, play)
    assert "Team 1 Małgorzata, Aleksandra, Jan, Ola" in shown
    assert "Iga + Igor Iga" not in shown


def test_a_card_that_a_teammate_marked_is_the_teams(teacher):
    play = voting(teacher, PAIRS, on_phones=["Ewa"])
    mark(play, "Eryk", 3)
    assert "Your team's card: 3" in on_phone(play, "Ewa")
