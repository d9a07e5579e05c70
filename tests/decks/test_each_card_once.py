"""A deck holds each card once: putting back, merging, and importing sessions that share it."""

import io

import pytest
from django.urls import reverse

from games.refusal import Refusal
from tests.decks.library import deck_of, names, send, table_file
from tests.decks.photos.scenes import drawn_card
from tests.dixit.pictures import show_pictures
from tests.dixit.play import Play
from tests.records.games import dealt, small_deck
from tests.records.helpers import exported, imported, record_of
from workshop.decks import actions as decks
from workshop.decks import intake, pictures
from workshop.decks.inbox import Upload
from workshop.decks.merging import merge_cards
from workshop.models import DealerMove, Deck, LaidCard
from workshop.records.archive import read_file
from workshop.records.importing import import_record


@pytest.fixture
def signed_in(client, teacher):
    client.force_login(teacher)
    return client


@pytest.fixture
def colleague(django_user_model):
    return django_user_model.objects.create_user("colleague")


def showing(card):
    """A game whose one round has this card at the first place."""
    play = Play(card.deck.owner, decks=[card.deck])
    play.round({"Bożena": 1}, {"Ala": 1})
    show_pictures(play.session, 1, {1: card.pk})
    return play


def shown_in(session):
    return LaidCard.objects.get(round__session=session, place=1).card


def bring(archive, owner):
    return import_record(owner, read_file(io.BytesIO(archive)))


def test_putting_a_card_back_checks_for_a_duplicate_and_can_be_insisted_on(signed_in, teacher):
    deck = deck_of(teacher, [1, 2])
    first, second = deck.cards.all()
    decks.remove_card(first)
    decks.remove_card(second)
    decks.add_card(deck, "again", pictures.store(drawn_card(1).rotate(90, expand=True)))
    page = signed_in.post(reverse("remove-card", args=[first.pk]), follow=True).text
    assert "already has that picture, as again" in page
    assert "Yes, merge them" in page
    signed_in.post(reverse("remove-card", args=[second.pk]))
    assert names(deck) == ["card 2", "again"]
    signed_in.post(reverse("remove-card", args=[first.pk]), {"keep_twins": "1"})
    assert names(deck) == ["card 1", "card 2", "again"]


def test_adding_a_damaged_card_again_mends_it(teacher):
    deck = decks.create_deck(teacher, "Dixit")
    card = intake.add_picture(deck, "Wieża", drawn_card(1)).card
    pictures.path_of(card.picture, "large").write_bytes(b"")
    intake.add_picture(deck, "again", drawn_card(1).rotate(180))
    assert pictures.is_sound(deck.kept_cards.get(name="Wieża").picture)
    assert names(deck) == ["Wieża"]


@pytest.mark.slow
def test_duplicates_on_a_photo_are_told_on_the_decks_page_not_above_the_next(signed_in, teacher):
    deck = deck_of(teacher, [1])
    for name in ("one.jpg", "two.jpg"):
        send(signed_in, reverse("add-sheet", args=[deck.pk]), name, table_file(1, 2, 3))
    first, second = Upload.to_review(deck)
    marks = (first.folder / "marks").read_text()
    url = reverse("sheet", args=[deck.pk, first.token])
    next_photo = signed_in.post(url, {"marks": marks}, follow=True).text
    assert "Cards added from one.jpg: 2." in next_photo
    assert "In the deck already" not in next_photo
    url = reverse("sheet", args=[deck.pk, second.token])
    assert "In the deck already: card 1." in signed_in.post(url, {"discard": "1"}, follow=True).text


def test_a_merged_card_hands_over_its_rounds_its_undo_steps_and_its_atlas_page(signed_in, teacher):
    deck = small_deck(teacher)
    kept, copy, other, _ = deck.cards.all()
    play, changed = showing(copy), showing(copy)
    show_pictures(changed.session, 1, {1: other.pk})
    url = reverse("merge-card", args=[copy.pk])
    assert f"?into={kept.pk}" in signed_in.get(url).text
    for _tap in range(2):
        signed_in.post(url, {"into": kept.pk})
    changed.undo()
    assert shown_in(play.session) == shown_in(changed.session) == kept
    assert names(deck) == ["card 0", "card 2", "card 3"]
    atlas = signed_in.get(reverse("atlas-cards")).text
    listed = [reverse("atlas-card", args=[card.pk]) in atlas for card in (kept, copy)]
    assert listed == [True, False]


def test_only_another_of_ones_own_cards_can_be_merged_into(signed_in, teacher, colleague):
    deck = small_deck(teacher, 2)
    url = reverse("merge-card", args=[deck.cards.first().pk])
    foreign = small_deck(colleague).cards.first()
    assert signed_in.post(url, {"into": foreign.pk}).status_code == 404
    assert signed_in.post(url, {"into": deck.cards.first().pk}).status_code == 422
    assert names(deck) == ["card 0", "card 1"]


def test_merging_two_cards_of_a_dealt_game_waits_for_the_round_and_leaves_one(teacher):
    play = dealt(teacher)
    copy = play.table.round.laid.first().card
    kept = copy.deck.cards.get(pk=play.hand("Ala")[0])
    with pytest.raises(Refusal, match="on the table in Archetypy"):
        merge_cards(copy, kept)
    assert copy.deck.kept_cards.count() == 14
    copy = copy.deck.cards.get(pk=play.hand("Eryk")[0])
    merge_cards(copy, kept)
    assert not any(copy.pk in move.cards for move in DealerMove.objects.all())
    assert sum(hand.count(kept.pk) for hand in play.game.dealer.hands.values()) == 1
    assert imported(teacher, record_of(play.session)).rounds.count() == 2


CHANGES = {
    "renamed": lambda deck, card: decks.rename_card(card, "Wieża"),
    "turned": lambda deck, card: intake.rotate(card, card.picture, 1),
    "renamed and turned": lambda deck, card: (
        decks.rename_card(card, "Wieża"),
        intake.rotate(card, card.picture, 1),
    ),
    "photographed again": lambda deck, card: decks.retouch_card(
        card, card.picture, pictures.store(drawn_card(9))
    ),
    "removed": lambda deck, card: decks.remove_card(card),
    "deck renamed": lambda deck, card: decks.rename_deck(deck, "Moja talia"),
    "one more": lambda deck, card: decks.add_card(deck, "new", pictures.store(drawn_card(9))),
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("order", [1, -1])
def test_sessions_from_before_and_after_a_change_share_one_deck(teacher, colleague, change, order):
    deck = small_deck(colleague)
    card = deck.cards.first()
    archives = [exported(showing(card).session, "zip")]
    CHANGES[change](deck, card)
    archives.append(exported(showing(card).session, "zip"))
    sessions = [bring(archive, teacher) for archive in archives[::order]]
    copy = Deck.objects.get(owner=teacher)
    assert copy.cards.count() == deck.cards.count()
    assert shown_in(sessions[0]) == shown_in(sessions[1])
    assert ("new" in names(copy)) == (change == "one more")


def test_an_older_session_does_not_bring_a_merged_card_back(teacher):
    deck = small_deck(teacher)
    kept, copy, *_ = deck.cards.all()
    archive = exported(showing(copy).session, "zip")
    merge_cards(copy, kept)
    bring(archive, teacher)
    assert (Deck.objects.count(), names(deck)) == (1, ["card 0", "card 2", "card 3"])


def test_another_deck_that_shares_a_card_stays_another_deck(teacher, colleague):
    own = small_deck(teacher, 1, "Mine")
    bring(exported(showing(small_deck(colleague).cards.first()).session, "zip"), teacher)
    assert (Deck.objects.filter(owner=teacher).count(), names(own)) == (2, ["card 0"])
