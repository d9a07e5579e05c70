"""Charts on the console, the board and the phones, in a plan and in a recap."""

import io

import pytest
from django.test import Client
from pypdf import PdfReader

from games.astrology.own_clues import for_group, for_narrator
from games.astrology.parser import parse
from tests.charts.births import CROWDED, LEO, TIMELESS, give_birth
from tests.courses.course import evening, finish_round, play_round, the_group
from workshop.charts.birth import Written, read_birth
from workshop.charts.ephemeris import cast
from workshop.courses.actions import groups, plans
from workshop.models import Person


@pytest.fixture
def play(teacher):
    play = evening(teacher, theme="leo")
    give_birth("Ala")
    give_birth("Iga", agreed=False)
    give_birth("Eryk", CROWDED)
    return play


def seated(play, name):
    phone = Client()
    phone.get(f"/play/{play.code}/")
    phone.post(f"/play/{play.code}/seat/", {"person": play.person(name).pk})
    assert play.person(name).phone
    return phone


def show(console, play, chart):
    return console.post(f"/console/{play.code}/round/{play.number}/chart/", {"chart": chart})


def board(play):
    return Client().get(f"/board/{play.code}/").context


def who_has(console, play, query=""):
    charts = console.get(f"/console/{play.code}/{query}").context["charts"]
    return [each.name for each in charts["agreed"]], charts["others"]


def test_the_console_names_those_present_who_have_the_clue(console, play):
    play.open()
    play.clue("Sun in Leo")
    assert who_has(console, play) == (["Ala"], ["Iga"])
    Person.objects.filter(name="Ala").update(away=True)
    assert who_has(console, play) == ([], ["Iga"])
    assert who_has(console, play, "?one_screen=1") == ([], [])


def test_the_board_shows_only_those_who_agreed_and_only_while_they_do(console, play):
    play_round(play, "Sun in Leo")
    play.show("discuss:words")
    show(console, play, 0)
    assert [each.name for each in board(play)["holders"]] == ["Ala"]
    for name in ("Iga", "Eryk"):
        show(console, play, play.person(name).pk)
        assert board(play)["view"] == "discuss"
    show(console, play, play.person("Ala").pk)
    lit = [body.glyph.term for body in board(play)["wheel"].bodies if body.lit]
    assert (lit, play.game.showing.words) == (["sun"], True)
    give_birth("Ala", agreed=False)
    assert board(play)["view"] == "discuss"


def test_a_late_tap_shows_no_chart_in_the_next_round(console, play):
    play_round(play, "Sun in Leo")
    play.open()
    console.post(f"/console/{play.code}/round/1/chart/", {"chart": 0})
    assert play.game.showing.chart is None


@pytest.mark.parametrize("agreed", [True, False])
def test_a_narrator_who_agreed_is_offered_their_own_clues(console, play, agreed):
    play.open()
    narrator = play.table.narrated_by.name
    give_birth(narrator, agreed=agreed)
    other = next(name for name in ("Ala", "Eryk") if name != narrator)
    form = f"/play/{play.code}/round/1/clue-form/"
    assert seated(play, other).get(form).context["own_clues"] == []
    phone = seated(play, narrator)
    offered = [clue.words for clue in phone.get(form).context["own_clues"]]
    assert offered == ["Sun in Leo", "Venus in Leo", "Ascendant in Leo"] * agreed
    on_console = console.get(f"/console/{play.code}/").context["charts"].get("offered", [])
    assert [clue.words for clue in on_console] == offered


def chart_of(written):
    return cast(read_birth(written))


def test_own_clues_keep_to_what_was_taught_and_not_played():
    played = [parse("Sun in Leo")[0]]
    offered = for_narrator(chart_of(LEO), 2, "leo", groups.BASICS, played)
    assert len(offered) == 3
    assert not set(played) & set(offered)
    assert all(set(clue.archetypes) <= set(groups.BASICS) and not clue.aspect for clue in offered)
    assert all(len(c.archetypes) == 3 for c in for_narrator(chart_of(LEO), 3, None, None, [])[:3])


@pytest.mark.parametrize("theme", ["leo", "gemini", "moon", "house-5", None])
def test_a_groups_proposals_bring_up_every_chart(theme):
    births = [Written(f"{n}.{n % 12 + 1}.{1950 + 2 * n}", f"{n}:00", "Toruń") for n in range(4, 24)]
    charts = list(map(chart_of, births))
    proposed = for_group(charts, theme, groups.BASICS, [])
    assert all(any(map(chart.has, proposed)) for chart in charts)
    counts = [sum(chart.has(clue) for chart in charts) for clue in proposed]
    assert counts == sorted(counts, reverse=True)
    assert counts[0] > 1


def test_a_plan_takes_the_proposed_clues(console, play):
    give_birth("Bożena", TIMELESS)
    workshop = plans.prepare_next(the_group())
    type(workshop).objects.filter(pk=workshop.pk).update(theme="leo")
    address = f"/groups/workshops/{workshop.pk}/"
    charts = console.get(address).context["charts"]
    assert ("Sun in Leo", ["Ala", "Iga"]) in [(c.words, names) for c, names in charts["proposed"]]
    words = "|".join(clue.words for clue, _ in charts["proposed"])
    console.post(address, {"do": f"add-clues {words}|"})
    assert "Everybody&#x27;s chart comes up" in console.get(address).text.replace("'", "&#x27;")
    assert "Iga" not in str(console.get(f"{address}?one_screen=1").context["charts"])


def test_a_recap_has_the_placements_of_a_person_who_agreed(play):
    phones = {name: seated(play, name) for name in ("Ala", "Iga")}
    play.open()
    play.clue("Mars in Taurus")
    finish_round(play, 1)
    for name, phone in phones.items():
        pdf = PdfReader(io.BytesIO(phone.get(f"/play/{play.code}/recap.pdf").getvalue()))
        texts = phone.get(f"/play/{play.code}/recap/").text, pdf.pages[-1].extract_text()
        assert ["Venus in Leo" in text for text in texts] == [name == "Ala"] * 2
