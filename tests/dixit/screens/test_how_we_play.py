import pytest
from django.urls import reverse

from tests.dixit.play import FOUR, Play
from workshop.dixit.screens.how_we_play import slides


def board_with(client, play, view):
    play.show(view)
    return client.get(reverse("board", args=[play.code])).text


@pytest.mark.parametrize(
    ("players", "rules", "said", "unsaid"),
    [
        (FOUR, {}, ["face down", "drew no vote", "reaches 30"], ["team", "two cards"]),
        (FOUR, {"dealt": True, "hand_size": 5}, ["On your phone, lay", "hand: 5"], ["face down"]),
        (FOUR, {"no_vote_penalty": False, "archetypes": 3}, ["3 archetypes"], ["drew no vote"]),
        (
            FOUR,
            {"scoring": "classic", "target": None, "laps": 2},
            ["C1", "Laps to play: 2"],
            ["−3"],
        ),
        ([["Ala", "Jan"], "Iga", "Ewa"], {}, ["A team shares one pawn", "two cards"], []),
    ],
)
def test_the_slides_follow_the_sessions_rules(client, teacher, players, rules, said, unsaid):
    play = Play(teacher, players, **rules)
    pages = (board_with(client, play, f"rules:{n + 1}") for n in range(len(slides(play.game))))
    text = "".join(page.partition("slide-rules")[2].partition("</section>")[0] for page in pages)
    assert [words for words in said + unsaid if words in text] == said


@pytest.mark.parametrize("view", ["rules", "rules:0", "rules:6", "rules:x"])
def test_a_slide_that_there_is_not_leaves_both_screens_to_the_game(console, teacher, view):
    play = Play(teacher)
    assert 'data-view="lobby"' in board_with(console, play, view)
    assert "Start round 1" in console.get(reverse("console", args=[play.code])).text
