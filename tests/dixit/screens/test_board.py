"""What the board is sent, phase by phase."""

import re
from xml.etree import ElementTree

import pytest
from django.conf import settings
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import translation
from django.utils.html import strip_tags

from games.astrology.vocabulary import SIGNS
from tests.dixit.board_scenes import give
from tests.dixit.play import Play
from workshop import limits
from workshop.astrology.meanings import meaning_of
from workshop.core.actions import seating, sessions
from workshop.core.snapshot import snapshot
from workshop.decks import starter_deck
from workshop.dixit.actions import phones, rounds
from workshop.dixit.screens.board import board
from workshop.live.regions import Regions
from workshop.models import Vote
from workshop.templatetags import pawns
from workshop.templatetags.glyphs import sign_of

VOTES = {"Bożena": 1, "Eryk": 2, "Iga": 2}
OWNERS = {"Ala": 1, "Bożena": 2}


@pytest.fixture
def play(teacher):
    return Play(teacher)


def html(play):
    return Regions(play.game.session).board()


def words(play):
    return " ".join(strip_tags(html(play).replace("<", " <")).split())


def view(play, showing):
    play.show(showing)
    return board(play.game)["view"]


def waiting(play):
    return re.findall(r'data-waiting="(.*?)"', html(play))


def test_anyone_with_the_code_gets_it_in_the_sessions_language(teacher, client):
    play = Play(teacher, language="fa")
    response = client.get(f"/board/{play.code.lower()}/", headers={"Accept-Language": "pl"})
    assert '<html lang="fa" dir="rtl">' in response.text
    assert response["X-Frame-Options"] == "SAMEORIGIN"
    assert client.get("/board/AAAAAA/").status_code == 404
    assert client.post(f"/board/{play.code}/").status_code == 405


@pytest.mark.parametrize(
    "showing",
    ["points", "meaning", "discuss", "discuss:2", "winners", "card:0", "card:5", "card:",
     "card:-1", "card:²", "track:1", "debrief", "debrief:x", "../base", "revealed"],
)  # fmt: skip
def test_a_view_that_does_not_apply_follows_the_game(play, showing):
    assert view(play, showing) == "lobby"
    play.open()
    play.clue()
    assert view(play, showing) == "voting"


@pytest.mark.parametrize("showing", ["points", "discuss", "track", "join", "card:4", "debrief:2"])
def test_the_facilitator_puts_a_view_up(play, showing):
    play.round(VOTES, OWNERS)
    assert f'data-view="{view(play, showing)}"' in html(play)
    assert showing.startswith(view(play, showing))


@pytest.mark.parametrize("showing", ["", "points", "discuss", "track", "card:1", "debrief:2"])
def test_before_the_reveal_nothing_depends_on_votes_or_owners(play, showing):
    play.open()
    play.clue()
    play.vote("Bożena", 1)
    play.show(showing)
    before = html(play)
    play.vote("Bożena", 3)
    play.own("Ala", 1)
    play.own("Eryk", 3)
    play.show(showing)
    assert Vote.objects.get().place == 3
    assert html(play) == before


def test_it_says_who_has_yet_to_vote(play):
    play.open()
    play.clue()
    play.vote("Eryk", 2)
    assert waiting(play) == ["Bożena", "Iga"]


def test_the_reveal_shows_owners_and_voters_and_then_reasons(play):
    play.round({"Bożena": 3, "Eryk": 2, "Iga": 2}, OWNERS | {None: 3})
    assert "1 Narrator Ala 2 Eryk Iga Bożena 3 Bożena Decoy 4 0 of 3 found the card." in words(play)
    play.show("points")
    assert "Bożena drew 2 votes +2 2 Ala nobody found the card 0 " in words(play)
    assert not re.search(r"\b3[abc]\b|stopped|−", words(play))


def test_hidden_standings_give_the_whole_loss_since_the_rest_would_tell_the_total(teacher):
    play = Play(teacher, hidden_standings=True)
    play.round(VOTES, OWNERS)
    assert "Eryk drew no vote −1" in words(play)


def test_a_void_round_says_so_and_has_no_points(play):
    play.open()
    rounds.set_void(play.session, 1, True)
    assert view(play, "points") == "revealed"
    assert "This round does not count." in words(play)


def test_a_void_round_calls_a_card_a_decoy_only_if_it_was_entered_as_one(play):
    play.open()
    play.clue()
    play.vote("Eryk", 2)
    play.vote("Iga", 3)
    play.own(None, 3)
    rounds.set_void(play.session, 1, True)
    assert "2 Eryk 3 Iga Decoy 4 This round does not count." in words(play)


def test_the_points_count_an_adjustment_made_after_the_reveal(play):
    play.round(VOTES, OWNERS)
    give(play, "Bożena", -2)
    play.show("points")
    assert play.totals["Bożena"] == 3
    assert "drew 2 votes , adjusted by hand +3 3" in words(play)


def test_until_the_first_entry_the_room_is_told_to_choose_and_who_lays(teacher):
    play = Play(teacher, [["Ala", "Ola"], ["Bożena", "Jan"], ["Eryk", "Ewa"], "Iga"])
    play.open()
    play.clue()
    for told in ("Choose the card from your hand", "one person lays the card", "a decoy: Ola"):
        assert told in words(play)
    assert "Yet to vote" not in words(play)
    seating.set_away(play.session, play.person("Ola").pk, True)
    assert "a decoy" not in words(play)
    play.vote("Iga", 2)
    assert "Yet to vote" in words(play)
    assert "Choose the card" not in words(play)


@pytest.mark.parametrize("showing", ["", "points", "track", "discuss", "debrief:1"])
def test_hidden_standings_leave_no_trace_of_a_total_until_the_end(teacher, showing):
    play = Play(teacher, hidden_standings=True, target=None, rounds=5)
    give(play, "Iga", 700)
    play.round(VOTES, OWNERS)
    play.show(showing)
    assert not re.search(r"\b70\d\b", words(play))
    assert set(re.findall(r'data-(?:total|place)="(.*?)"', html(play))) == {"0"}
    assert "4 more to come" in words(play)
    sessions.set_ended(play.session, True)
    assert f"Winner Iga 1 {play.totals['Iga']} points" in words(play)


def test_the_lobby_lists_a_large_teams_members_under_the_theme(teacher):
    team = ["Agnieszka", "Barbara", "Małgorzata", "Wojciech"]
    play = Play(teacher, [team, ["Eryk", "Iga"], "Zofia"], theme="leo")
    assert "Archetypy Zodiaku Leo" in words(play)
    assert f"Team 1 {' · '.join(team)} Eryk + Iga Zofia" in words(play)


def test_every_theme_wears_a_signs_colours():
    sheet = (settings.ASSETS_DIR / "static/pages/board-theme.css").read_text("utf-8")
    looks = dict(re.findall(r'data-sign="(\w+)"\]\) (.*)', sheet))
    assert set(looks) == set(SIGNS)
    assert len(set(looks.values())) == len(SIGNS)
    themes = ("leo", "sun", "house-5", "chiron", None)
    assert [sign_of(theme) for theme in themes] == ["leo", "leo", "leo", "", ""]


def test_a_game_ended_with_no_point_has_no_winner(play):
    play.open()
    sessions.set_ended(play.session, True)
    assert "Nobody scored, so nobody wins." in words(play)


@pytest.mark.parametrize("beginners", [False, True])
def test_only_beginners_get_the_keywords_before_the_vote(teacher, beginners):
    play = Play(teacher, beginners=beginners)
    play.open()
    play.clue()
    meaning = meaning_of(play.session, play.table.round, play.game.rules)
    assert (str(meaning.parts[0].keywords) in words(play)) == beginners


def test_the_room_is_reminded_to_draw_and_after_a_lap_to_exchange(teacher):
    play = Play(teacher, hand_size=6)
    seen = []
    for number in range(1, 7):
        play.open()
        seen.append(("Draw up to 6 cards" in words(play), "exchange any cards" in words(play)))
        play.clue()
        rounds.set_void(play.session, number, True)
    draw = (True, False)
    assert seen == [(False, False), draw, draw, draw, (True, True), draw]


def test_a_game_of_laps_says_which_it_is_in(teacher):
    play = Play(teacher, target=None, laps=2)
    seen = []
    for number in range(1, 6):
        play.open()
        play.clue()
        rounds.set_void(play.session, number, True)
        seen += re.findall(r"Lap (\d) of 2", words(play))
    assert seen == ["1", "1", "1", "1", "2"]


def test_the_last_cards_come_before_the_winners_unless_the_game_was_ended(teacher):
    play = Play(teacher, target=5)
    play.round(VOTES, OWNERS)
    assert (view(play, ""), view(play, "winners")) == ("revealed", "winners")
    sessions.set_ended(play.session, True)
    assert "Winner Bożena 1 5 points" in words(play)


def test_a_dealt_round_shows_no_picture_until_all_are_laid(teacher):
    play = Play(teacher, dealt=True, decks=[starter_deck.ensure(teacher)])
    play.open()
    hands = play.game.dealer.hands

    def lay(name):
        phones.lay(play.session, play.phone(name), 1, hands[play.person(name).pk][0])

    lay("Ala")
    play.clue()
    lay("Eryk")
    assert waiting(play) == ["Bożena", "Iga"]
    assert view(play, "card:1") == "laying"
    assert "<img" not in html(play)
    lay("Bożena")
    lay("Iga")
    play.show("")
    assert html(play).count("<img") == 4
    assert "owner" not in html(play)


def test_names_stay_text(teacher):
    play = Play(teacher, ['"><b>Ala', "Bożena", "Eryk"])
    play.open()
    assert "<b>Ala" not in html(play)
    assert "<bdi>&quot;&gt;&lt;b&gt;Ala</bdi>" in html(play)


def test_queries_do_not_grow_with_the_game(play, watch):
    def queries():
        """With nothing kept, and then again."""
        watch(play.code)
        counts = []
        for _ in range(2):
            with CaptureQueriesContext(connection) as captured, snapshot():
                html(play)
            counts.append(len(captured))
        return counts

    play.round(VOTES, OWNERS)
    play.round({"Ala": 1, "Eryk": 1, "Iga": 1}, {"Bożena": 1})
    early = queries()
    play.round({"Ala": 1, "Bożena": 1, "Iga": 1}, {"Eryk": 1})
    assert queries() == early
    assert early[1] < early[0]


@pytest.mark.parametrize("language", ["en", "pl", "fa"])
def test_every_pawn_has_a_name_of_its_own(language):
    with translation.override(language):
        assert len({pawns.pawn_name(number) for number in range(limits.PAWNS)}) == limits.PAWNS


def test_no_two_pawns_share_an_emblem_or_both_shape_and_colour():
    sprite = ElementTree.parse(settings.ASSETS_DIR / "static" / pawns.SPRITE)
    drawn = [sprite.find(f"*[@id='pawn-{number}']") for number in range(limits.PAWNS)]
    assert len({emblem.get("d") for _, emblem in drawn}) == limits.PAWNS
    bodies = {(shape.get("href"), pawns.pawn_colour(n)) for n, (shape, _) in enumerate(drawn)}
    assert len(bodies) == limits.PAWNS
