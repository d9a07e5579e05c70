import io
import re
import zipfile

from django.urls import reverse

from tests.decks.library import deck_of
from tests.dixit.play import Play
from tests.phones import seat
from workshop.backups.writing import write_backup
from workshop.core.actions import joining
from workshop.decks import unused
from workshop.dixit.actions import entries, practice, rounds
from workshop.dixit.screens.atlas import Scope
from workshop.dixit.screens.practice import advice
from workshop.dixit.state import DixitGame
from workshop.models import Card, Deck, Person, Session


def begin(console):
    console.post(reverse("practice"))
    return Session.objects.get(practice=True)


def play_a_round(session):
    ben, clara, finn, _alex = session.seats.values_list("pk", flat=True)
    rounds.open_round(session, 1)
    rounds.give_clue(session, 1, "Mars in Taurus", None)
    practice.lay_out_the_cards(session)
    for voter in (clara, finn):
        entries.enter_vote(session, 1, voter, 2)
    entries.enter_owner(session, 1, 2, ben)
    rounds.reveal(session, 1)


def backed_up(teacher):
    write_backup(teacher.pk, file := io.BytesIO())
    archive = zipfile.ZipFile(file)
    return {name: archive.read(name) for name in archive.namelist() if "/" in name}


def test_it_shows_nowhere_among_the_teachers_own(console, teacher):
    deck = deck_of(teacher, [1], "Dreams")
    Play(teacher, decks=[deck])
    before = backed_up(teacher)
    session = begin(console)
    play_a_round(session)
    session.decks.add(deck)  # which stays the teacher's own
    assert session.rounds.get().votes.count() == 2

    assert backed_up(teacher) == before
    for page in ("home", "sessions", "decks", "groups", "atlas", "new-dixit"):
        assert "Practice" not in console.get(reverse(page)).text, page
    assert session not in Scope(teacher).sessions
    assert "/pictures/" not in console.get(reverse("atlas-cards")).text
    assert console.get(reverse("new-dixit")).context["form"].initial["decks"] == [deck]
    assert console.get(reverse("dixit-settings", args=[session.code])).status_code == 404


def test_cards_that_a_real_game_has_shown_are_backed_up(console, teacher):
    card = begin(console).decks.get().cards.first()
    play = Play(teacher)
    play.round({"Bożena": 1}, {"Ala": 1})
    play.session.rounds.get().laid.update(card=card)
    assert card.picture.encode() in backed_up(teacher)["database/card.jsonl"]


def test_a_new_one_replaces_the_last_and_leaving_deletes_it(console, settings):
    play_a_round(first := begin(console))
    assert begin(console).code != first.code
    assert Deck.objects.count() == 1
    stale = console.post(reverse("follow-practice"), {"code": first.code})
    assert stale["HX-Refresh"] == "true"

    console.post(reverse("leave-practice"))
    assert not any(table.objects.exists() for table in (Session, Person, Deck, Card))
    unused.delete_but()
    assert not list(settings.MEDIA_ROOT.rglob("*.jpg"))
    assert console.get(reverse("practice")).url == "/"


def test_waiting_changes_nothing(console):
    session = begin(console)
    rounds.open_round(session, 1)
    console.post(reverse("follow-practice"), {"code": session.code})
    assert Session.objects.get().revision == session.revision


def test_the_advice_follows_a_phone_that_waits_and_a_void_round(console):
    session = begin(console)
    rounds.open_round(session, 1)
    you = Person.objects.get(computer=False)
    seat(session, "an earlier phone", you.pk)
    joining.take_seat(session, "a phone", you.pk)
    assert "Let it in" in advice(DixitGame(Session.objects.get())).words
    seat(session, "a phone", you.pk)
    rounds.set_void(session, 1, True)
    assert "void round" in advice(DixitGame(Session.objects.get())).words


def test_it_offers_no_rewrite_and_leaves_one_screen_mode_as_it_was(console, teacher):
    real = reverse("console", args=[Play(teacher).code])
    console.get(f"{real}?one_screen=1")
    session = begin(console)
    play_a_round(session)
    console.post(reverse("show", args=[session.code]), {"view": "discuss"})
    framed = re.search(r'<iframe src="(/console/.*?)"', console.get(reverse("practice")).text)[1]
    page = console.get(framed, follow=True).text
    assert "Questions to ask" in page
    assert reverse("rewrite") not in page
    assert console.get(real).context["one_screen"]


def test_the_narrators_card_suits_the_clue_that_the_advice_gives(console):
    session = begin(console)
    rounds.open_round(session, 1)
    assert "“Moon in Cancer”" in advice(DixitGame(Session.objects.get())).words
    rounds.give_clue(session, 1, "Moon in Cancer", None)
    practice.lay_out_the_cards(session)
    for voter in session.seats.all()[1:]:
        entries.enter_vote(session, 1, voter.pk, 4 if voter.position < 3 else 1)  # not as told
    assert "points to card 2" in advice(DixitGame(Session.objects.get())).words
    assert session.rounds.get().laid.get(place=2).card.name == "The nest"
