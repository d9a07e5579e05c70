"""A new model fails here until `fill` gives it a row, and a backup and both restores carry it."""

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from PIL import Image

from tests.backups.test_backups import backup_of, restore_from
from tests.charts.births import give_birth
from tests.courses.course import evening, play_round, started, the_group
from tests.dixit.play import Play
from tests.dixit.tables.classes import Class
from tests.records.test_letterhead import logo_file
from tests.zodiac.table import Table
from workshop.astrology.texts import fingerprint_of
from workshop.backups.tables import owned_by
from workshop.courses.actions import groups, plans, steps
from workshop.courses.sending import group_file
from workshop.decks import actions as decks
from workshop.decks import pictures
from workshop.dixit.actions import exercises, phones, running_order
from workshop.groups import members
from workshop.groups.charts import birth_of
from workshop.models import Adjustment, CheckedText, Keywords, Session
from workshop.models.births import BirthData
from workshop.models.chat import ChatPaste
from workshop.models.discussion import Line
from workshop.models.steps import Answer
from workshop.models.zodiac import ZodiacStep
from workshop.records import letterhead

# Listed here, and not read from the app, so that leaving a model out there is noticed.
WAYS_IN = {"SignInLink", "Handover", "HandoverRequest", "Device"}
NOT_CARRIED = {"Step", "ZodiacStep", "TravelMark"}
MODELS = [
    model
    for model in apps.get_app_config("workshop").get_models(include_auto_created=True)
    if model.__name__ not in WAYS_IN
]


def fill(teacher):
    deck = decks.create_deck(teacher, "Żywioły")
    for shade in range(12):
        image = Image.new("RGB", (40, 60), (20 * shade, 0, 0))
        decks.add_card(deck, str(shade), pictures.store(image))
    Keywords.objects.create(owner=teacher, term="mars", language="pl", text="odwaga")
    CheckedText.objects.create(owner=teacher, fingerprint=fingerprint_of("odwaga"))
    letterhead.set_logo(teacher.pk, logo_file(), "logo.png")

    first = evening(teacher, decks=[deck])
    round_ = play_round(first, "Sun in Leo", cards=deck.cards.all()[:4])
    Line.objects.create(round=round_, person=first.person("Iga"), text="proud")
    seat = first.seat("Iga")
    Adjustment.objects.create(session=first.session, after_round=1, seat_id=seat, points=2)
    first.open()
    first.clue()
    phones.claim(first.session, first.phone("Iga"), 2, 3, mine=True)

    paste = ChatPaste.objects.create(session=first.session, occasion="2", read=["0123456789ab"])
    paste.names.create(person=first.person("Iga"), name="iPad")

    members.describe(the_group().members.get(name="Ala"), "Alicja")
    give_birth("Iga")
    groups.set_known(the_group(), groups.BASICS)
    held, coming = (plans.prepare_next(the_group()) for _ in range(2))
    plans.use_ready_plan(held, "aries", "beginners")
    plans.add_lines(coming, "Moon in Taurus")
    plans.prepare_game(coming, {"box": 168}, [deck], "pl")
    steps.choose_cards(held.steps.get(key="choice"), deck.cards.all()[:6])
    second = started(held)
    running_order.go_to(second.session, "warm-up", 0)
    exercises.pick(second.session, second.phone("Eryk"), "warm-up", 1, 2)

    Class.seated(teacher).call("Sun in Leo")
    Play(teacher, decks=[deck], dealt=True, hand_size=2).open()
    zodiac = Table(teacher).deal().play("2S")
    ZodiacStep.objects.create(session=zodiac.session, did="end")
    group_file(the_group()).file.close()


def counts(teacher, but=()):
    kept = [model for model in MODELS if model.__name__ not in but]
    return {model.__name__: owned_by(teacher.pk, model).count() for model in kept}


@pytest.mark.slow
def test_no_model_is_left_out_of_a_backup_or_a_restore(teacher, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    fill(teacher)
    before, content = counts(teacher), backup_of(teacher)
    assert [name for name, count in before.items() if not count] == []

    Session.objects.all().delete()
    for model in MODELS:
        model.objects.all().delete()
    restore_from(content, teacher)
    assert counts(teacher) == before

    settings.HOSTED = True
    colleague = User.objects.create_user("colleague")
    for _ in range(2):
        restore_from(content, colleague)
        assert counts(colleague, but=NOT_CARRIED) == counts(teacher, but=NOT_CARRIED)
    assert counts(teacher) == before
    answer = owned_by(colleague.pk, Answer).get()
    member = answer.person.member
    assert (member.name, member.group.owner) == ("Eryk", colleague)
    ours, theirs = (birth_of(owned_by(who.pk, BirthData).get()) for who in (teacher, colleague))
    assert ours == theirs
    assert ours.clock == "06:15"
    assert member.group.known == list(groups.BASICS)
    assert answer.exercise.round.session.owner == answer.pick.card.deck.owner == colleague
