import errno
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import translation
from PIL import Image

from tests.backups.test_backups import backup_of, restore_from
from tests.dixit.play import Play
from workshop.decks import actions as decks
from workshop.decks import pictures, starter, starter_deck
from workshop.dixit.record.sample import read_sample, sample_cards
from workshop.models import Card, Deck, LaidCard

pytestmark = pytest.mark.django_db


def names_in(deck):
    return tuple(card.name for card in deck.cards.all())


def pictures_in(deck):
    return [card.picture for card in deck.cards.all()]


def is_whole(deck):
    stored = set(pictures_in(deck))
    return deck.cards.count() == len(stored) == 120 and all(map(pictures.is_sound, stored))


def drawn_by_release_1_1(teacher, count):
    """Its pictures are not the shipped ones, since it encoded its own."""
    deck = decks.create_deck(teacher, "Talia startowa", starter=True)
    for number, name in enumerate(starter.names("pl")[:count]):
        deck.cards.create(name=name, picture=pictures.store(Image.new("RGB", (8, 8 + number))))
    return deck


@pytest.mark.parametrize(
    ("language", "name", "first"),
    [
        ("en", "Starter deck", "The slow ferry"),
        ("pl", "Talia startowa", "Powolny prom"),
        ("fa", "دسته‌کارت آغازین", "کشتی آرام"),
    ],
)
def test_the_deck_is_whole_at_once_and_in_the_teachers_language(teacher, language, name, first):
    with translation.override(language):
        deck = starter_deck.ensure(teacher)
    assert is_whole(deck)
    assert (deck.name, names_in(deck)[0], len(set(names_in(deck)))) == (name, first, 120)


def test_asking_twice_at_once_adds_each_card_once(teacher):
    def ask(_):
        try:
            return starter_deck.ensure(teacher)
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as tabs:
        first, second = tabs.map(ask, range(2))
    assert first == second
    assert is_whole(first)


def test_one_teacher_deleting_theirs_leaves_anothers_whole(teacher, django_user_model):
    other = django_user_model.objects.create_user("other")
    ours, theirs = starter_deck.ensure(teacher), starter_deck.ensure(other)
    assert (ours.owner, theirs.owner) == (teacher, other)
    decks.delete_deck(ours)
    assert is_whole(theirs)


def test_a_deleted_deck_can_be_had_again(teacher):
    decks.delete_deck(starter_deck.ensure(teacher))
    again = starter_deck.ensure(teacher)
    assert not again.removed
    assert is_whole(again)


def test_a_card_that_the_teacher_removed_stays_removed(teacher):
    decks.remove_card(starter_deck.ensure(teacher).cards.first())
    assert starter_deck.ensure(teacher).kept_cards.count() == 119


def test_a_teachers_own_deck_of_the_same_name_is_left_alone(teacher):
    own = decks.create_deck(teacher, "Starter deck")
    assert starter_deck.ensure(teacher).name == "Starter deck (2)"
    starter_deck.resume()
    assert not own.cards.exists()


def test_a_full_disk_is_told_and_leaves_no_half_deck(console, monkeypatch):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(pictures, "write_whole", no_room)
        answer = console.post(reverse("add-starter-deck"))
    assert (answer.status_code, Deck.objects.count()) == (507, 0)
    console.post(reverse("add-starter-deck"))
    assert is_whole(Deck.objects.get())


@pytest.mark.parametrize("drawn", [0, 18, 120])
@pytest.mark.parametrize("occasion", ["choosing", "starting", "restoring", "restoring at a school"])
def test_an_earlier_releases_deck_keeps_its_pictures_and_becomes_whole(
    teacher, settings, drawn, occasion
):
    deck = drawn_by_release_1_1(teacher, drawn)
    before = pictures_in(deck)
    if occasion == "choosing":
        starter_deck.ensure(teacher)
    elif occasion == "starting":
        starter_deck.resume()
    else:
        backup = backup_of(teacher)
        decks.delete_deck(deck)
        settings.HOSTED = occasion == "restoring at a school"
        restore_from(backup, teacher)
    deck = starter_deck.find(teacher)
    assert is_whole(deck)
    assert (pictures_in(deck)[:drawn], names_in(deck)) == (before, starter.names("pl"))


def test_a_lobby_that_waited_for_a_half_drawn_deck_can_deal(teacher):
    play = Play(teacher, dealt=True, decks=[drawn_by_release_1_1(teacher, 5)])
    assert play.game.cards_short
    starter_deck.resume()
    assert not play.game.cards_short


def test_the_deck_survives_a_backup_and_a_restore(teacher):
    deck = starter_deck.ensure(teacher)
    before, backup = pictures_in(deck), backup_of(teacher)
    decks.delete_deck(deck)
    restore_from(backup, teacher)
    assert is_whole(starter_deck.find(teacher))
    assert pictures_in(starter_deck.find(teacher)) == before


@pytest.mark.parametrize("language", ["en", "pl", "fa"])
def test_the_sample_names_the_shipped_pictures(language):
    [listed] = read_sample(language).decks
    assert [(card.name, card.picture) for card in listed.cards] == sample_cards(language)


def test_the_sample_and_the_practice_share_the_decks_pictures_and_leave_it_whole(teacher, console):
    deck = starter_deck.ensure(teacher)
    console.post(reverse("sample"))
    console.post(reverse("practice"))
    assert Card.objects.exclude(deck=deck).exists()
    assert {card.picture for card in Card.objects.all()} == set(pictures_in(deck))
    console.post(reverse("leave-practice"))
    assert is_whole(deck)


def test_the_sample_keeps_its_pictures_when_the_deck_is_deleted(teacher, console):
    deck = starter_deck.ensure(teacher)
    console.post(reverse("sample"))
    decks.delete_deck(deck)
    assert [pictures.is_sound(laid.card.picture) for laid in LaidCard.objects.all()] == [True] * 66
