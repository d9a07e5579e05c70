import pytest

from games.refusal import Refusal
from tests.courses.course import evening, member, play_round
from workshop.groups import members
from workshop.models.discussion import Line


def test_a_new_name_reaches_every_session_and_team(teacher):
    alone, paired = evening(teacher), evening(teacher, [["Ala", "Iga"], "Eryk", "Olek"])
    members.describe(member("Ala"), "Alicja")
    assert alone.person("Alicja").seat.name == "Alicja"
    assert paired.person("Alicja").seat.name == "Alicja + Iga"
    with pytest.raises(Refusal, match="already"):
        members.describe(member("Alicja"), "olek")


def test_two_names_merge_and_stay_merged_and_can_be_split_again(teacher, console):
    first, _second = evening(teacher), evening(teacher, ["Alicja", "Eryk", "Iga"])
    address = f"/groups/people/{member('Alicja').pk}/edit/"
    assert "two people" in console.post(address, {"do": "merge", "other": member("Iga").pk}).text
    console.post(address, {"do": "merge", "other": member("Ala").pk})
    evening(teacher)
    assert member("Alicja").people.count() == 3
    console.post(address, {"do": "split", "split-codes": [first.code], "split-name": "Ala K."})
    assert member("Ala K.").people.get() == first.person("Ala K.")
    assert member("Alicja").people.count() == 2


def test_a_persons_page_shows_their_cards_and_only_their_words(teacher, console, cards):
    play = evening(teacher)
    round_ = play_round(play, "Sun in Leo", cards=cards)
    Line.objects.create(round=round_, person=play.person("Bożena"), text="<b>proud</b>")
    Line.objects.create(round=round_, person=play.person("Eryk"), text="warm")
    page = console.get(f"/groups/people/{member('Bożena').pk}/")
    assert "&lt;b&gt;proud" in page.text
    assert "warm" not in page.text
    assert [card.name for card in cards if card.picture in page.text] == ["navy"]
    assert {"sun", "leo", "moon"} & {chip.id for chip in page.context["unmet"]} == {"moon"}
