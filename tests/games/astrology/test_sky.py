import pytest

from games.astrology.parser import parse
from games.astrology.sky import sky_note


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Sun square Mercury", "28°"),
        ("Mercury semisextile Sun", "28°"),
        ("Sun square Mars and Mercury", "28°"),
        ("Sun sextile Venus", "48°"),
        ("Venus square Mercury", "76°"),
        ("Moon Rx in Leo", "Moon are never retrograde"),
        ("MC Rx in Leo", "not planets"),
        ("NN trine SN", "nodes"),
        ("NN and SN in Leo", "nodes"),
        ("Mars trine NN and SN", "nodes"),
        ("Mars square Ascendant in the 7th", "first house"),
        ("Ascendant in the 7th", "first house"),
        ("MC in the 4th", "horizon"),
        ("Asc conjunct MC", "polar"),
        ("Dsc opposite IC", "polar"),
        ("Asc trine Dsc", "always opposite"),
        ("MC and IC in Leo", "always opposite"),
        ("Mars trine MC and IC", "always opposite"),
        ("Descendant in the 1st", "seventh house"),
        ("IC in the 10th", "under the horizon"),
        ("Sun conjunct Jupiter Rx", "beyond the Earth"),
        ("Sun and Mars Rx in Leo", "beyond the Earth"),
    ],
)
def test_an_impossible_sky_is_accepted_with_its_reason(text, reason):
    assert reason in sky_note(parse(text).clue)


@pytest.mark.parametrize(
    "text",
    [
        "Sun conjunct Mercury Rx",
        "Sun semisquare Venus",
        "Mercury quintile Venus",
        "Mars square Sun and Mercury",
        "NN opposite SN",
        "NN + SN",
        "Mars square NN and SN",
        "Mars conjunct Saturn in Leo",
        "kwadratura Marsa z Księżycem w Raku",
        "Mars opposite Saturn in the 5th",
        "Ascendant square Mars in the 4th",
        "Ascendant in the 1st",
        "MC in the 9th",
        "Asc opposite Dsc",
        "Dsc square IC",
        "Descendant in the 7th",
        "IC in the 3rd",
        "Sun opposite Jupiter Rx",
        "Sun + Jupiter Rx",
    ],
)
def test_a_possible_sky_gets_no_note(text):
    assert sky_note(parse(text).clue) == ""
