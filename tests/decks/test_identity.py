"""A card stays one card: through files, new pictures and merges."""

import io

import pytest
from django.core.management import call_command
from django.urls import reverse

from games.refusal import Refusal
from tests.backups.test_backups import backup_of, restore_from
from tests.decks.library import deck_of, names
from tests.decks.photos.scenes import drawn_card
from tests.decks.test_each_card_once import bring, showing, shown_in
from tests.dixit.pictures import show_pictures
from tests.dixit.play import Play
from tests.records.games import small_deck
from tests.records.helpers import exported, record_of
from workshop.decks import actions as decks
from workshop.decks import intake, pictures
from workshop.decks.merging import merge_cards
from workshop.dixit.screens.atlas import Atlas, Scope
from workshop.dixit.state import cards_of
from workshop.models import Card, Deck, Session


@pytest.fixture
def colleague(django_user_model):
    return django_user_model.objects.create_user("colleague")


def zip_showing(card):
    return exported(showing(card).session, "zip")


def times_in_the_atlas(owner):
    atlas = Atlas(Scope(owner))
    return [(each.card.name, each.times) for each in atlas.chosen(atlas.scope.rounds)]


@pytest.mark.parametrize("order", [1, -1])
def test_a_merge_travels_whichever_zip_comes_first(teacher, colleague, order):
    kept, copy, *_ = small_deck(colleague).cards.all()
    archives = [zip_showing(copy)]
    merge_cards(copy, kept)
    archives.append(zip_showing(kept))
    sessions = [bring(archive, teacher) for archive in archives[::order]]
    assert shown_in(sessions[0]) == shown_in(sessions[1])
    assert names(Deck.objects.get(owner=teacher)) == ["card 0", "card 2", "card 3"]
    assert times_in_the_atlas(teacher) == [("card 0", 2)]


def test_an_older_zip_follows_merges_and_turns_made_since(teacher):
    deck = small_deck(teacher)
    kept, middle, copy, _ = deck.cards.all()
    archive = zip_showing(copy)
    merge_cards(copy, middle)
    merge_cards(middle, kept)
    intake.rotate(kept, kept.picture, 1)
    assert shown_in(bring(archive, teacher)) == kept
    decks.remove_card(kept)
    assert shown_in(bring(archive, teacher)) == kept
    assert (deck.cards.count(), names(deck)) == (4, ["card 3"])


def test_a_merged_card_that_is_put_back_is_its_own_again(teacher):
    kept, copy, *_ = small_deck(teacher).cards.all()
    archive = zip_showing(copy)
    merge_cards(copy, kept)
    decks.restore_card(copy)
    assert shown_in(bring(archive, teacher)) == copy


def test_cards_merged_here_stay_two_on_a_table_that_held_both(teacher, colleague):
    one, other, *_ = small_deck(colleague).cards.all()
    play = showing(one)
    bring(exported(play.session, "zip"), teacher)
    kept, copy, *_ = Card.objects.filter(deck__owner=teacher)
    merge_cards(copy, kept)
    show_pictures(play.session, 1, {2: other.pk})
    laid = bring(exported(play.session, "zip"), teacher).rounds.get().laid.exclude(card=None)
    assert {row.place: row.card for row in laid} == {1: kept, 2: copy}
    assert "card 1" not in names(kept.deck)


@pytest.mark.parametrize("order", [1, -1])
def test_a_card_replaced_by_another_picture_has_one_place_in_the_deck(teacher, colleague, order):
    old = small_deck(colleague).cards.first()
    archives = [zip_showing(old)]
    new = decks.replace_card(old, pictures.store(drawn_card(9)))
    archives.append(zip_showing(new))
    sessions = [bring(archive, teacher) for archive in archives[::order]][::order]
    deck = Deck.objects.get(owner=teacher)
    assert sorted(names(deck)) == ["card 0", "card 1", "card 2", "card 3"]
    assert deck.kept_cards.get(name="card 0").picture == new.picture
    assert [shown_in(session).picture for session in sessions] == [old.picture, new.picture]


def test_a_zip_without_keys_finds_cards_that_were_all_renamed_and_turned_since(teacher):
    deck = small_deck(teacher)
    play = showing(deck.cards.first())
    archive = exported(play.session, "zip")
    assert "known_as" not in str(record_of(play.session))
    for card in deck.cards.all():
        decks.rename_card(card, f"Karta {card.pk}")
        intake.rotate(card, card.picture, 1)
    assert shown_in(bring(archive, teacher)) == deck.cards.first()
    assert Card.objects.count() == 4


def test_a_deck_sent_as_its_own_zip_is_the_deck_of_later_sessions(
    teacher, colleague, client, tmp_path
):
    deck, file = deck_of(colleague, [1, 2, 3]), tmp_path / "deck.zip"
    client.force_login(colleague)
    for _ in range(2):
        file.write_bytes(client.get(reverse("export-deck", args=[deck.pk])).getvalue())
        call_command("deck", "add", "Moja", file, teacher=teacher.username, stdout=io.StringIO())
        card = deck.cards.first()
        decks.retouch_card(card, card.picture, pictures.store(drawn_card(9)))
    bring(zip_showing(card), teacher)
    assert Deck.objects.get(owner=teacher).cards.count() == 3


def test_at_school_a_later_backup_doubles_neither_the_deck_nor_its_games(
    teacher, colleague, settings, tmp_path
):
    settings.HOSTED, settings.DATA_DIR = True, tmp_path
    kept, copy, turned, _ = small_deck(teacher).cards.all()
    showing(copy)
    restore_from(backup_of(teacher), colleague)
    merge_cards(copy, kept)
    decks.rename_card(turned, "Wieża")
    intake.rotate(turned, turned.picture, 1)
    assert restore_from(backup_of(teacher), colleague).sessions == 0
    assert names(Deck.objects.get(owner=colleague)) == ["card 0", "card 2", "card 3"]


def test_merging_across_decks_leaves_one_card_in_both(teacher):
    played, scanned = deck_of(teacher, [1, 2], "Played"), deck_of(teacher, [5], "Scanned")
    copy, kept = played.cards.first(), scanned.cards.get()
    play = showing(copy)
    showing(kept)
    for _tap in range(2):
        merge_cards(copy, kept)
    assert cards_of(play.session).get(name="card 5").picture == kept.picture
    intake.rotate(kept, kept.picture, 1)
    assert times_in_the_atlas(teacher) == [("card 5", 2)]
    assert (names(played), names(scanned)) == (["card 5", "card 2"], ["card 5"])


def test_a_card_that_two_decks_hold_is_dealt_once(teacher):
    one, other = small_deck(teacher, 12), deck_of(teacher, [50], "Other")
    merge_cards(other.cards.get(), one.cards.first())
    play = Play(teacher, decks=[one, other], dealt=True, hand_size=2)
    play.open()
    dealer = play.game.dealer
    assert len(dealer.pile) + sum(map(len, dealer.hands.values())) == 12


@pytest.mark.parametrize("across", [False, True])
def test_two_cards_of_one_round_are_not_merged(teacher, across):
    kept, copy, *_ = small_deck(teacher).cards.all()
    if across:
        copy = deck_of(teacher, [50], "Other").cards.get()
    show_pictures(showing(kept).session, 1, {2: copy.pk})
    before = list(Card.objects.values())
    with pytest.raises(Refusal, match=f"round 1 of “{Session.objects.get().title}”"):
        merge_cards(copy, kept)
    assert list(Card.objects.values()) == before
