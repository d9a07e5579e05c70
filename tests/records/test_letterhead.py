"""The letterhead: saving it, and where it is printed."""

import base64
import io
import random

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image
from pypdf import PdfReader

from tests.backups.test_backups import backup_of, restore_from
from tests.records.helpers import ZODIAC, exported, imported, minimal
from workshop.models.letterhead import Letterhead
from workshop.records.letterhead import LOGO_SIDE, letterhead_of, set_contact, set_logo, set_name


def as_file(image):
    file = io.BytesIO()
    image.save(file, "PNG")
    return SimpleUploadedFile("logo.png", file.getvalue())


def logo_file(colour="teal", size=(300, 100)):
    """A block of colour in a wide, transparent margin."""
    image = Image.new("RGBA", (size[0] + 200, size[1] + 200))
    image.paste(colour, (100, 100, 100 + size[0], 100 + size[1]))
    return as_file(image)


def give_letterhead(teacher):
    set_name(teacher.pk, "Szkoła #Gwiazd")
    set_contact(teacher.pk, "gwiazdy.example\n+48 601 234 567")
    set_logo(teacher.pk, logo_file(), "logo.png")


def first_page(content):
    return PdfReader(io.BytesIO(content)).pages[0]


def test_the_page_saves_each_part_for_its_teacher_alone(teacher, console, stranger):
    console.post("/letterhead/?field=name", {"text": " <b>Anna</b>\nKowal "})
    console.post("/letterhead/?field=contact", {"text": "a.example\r\n601"})
    console.post("/letterhead/", {"file": logo_file()})
    saved = letterhead_of(teacher.pk)
    assert (saved.name, saved.contact) == ("<b>Anna</b> Kowal", "a.example\n601")
    assert Image.open(io.BytesIO(base64.b64decode(saved.logo))).size == (300, 100)
    assert "&lt;b&gt;Anna" in console.get("/letterhead/").text
    assert "Anna" not in stranger.get("/letterhead/").text

    older_tab = {"text": "Ewa", "seen": ""}
    assert console.post("/letterhead/?field=name", older_tab).status_code == 409
    assert console.post("/letterhead/?field=contact", {"text": "1\n2\n3\n4\n5"}).status_code == 422
    assert letterhead_of(teacher.pk).contact == "a.example\n601"

    for field in ("name", "contact"):
        console.post(f"/letterhead/?field={field}", {"text": ""})
    console.post("/letterhead/", {"do": "remove"})
    assert not Letterhead.objects.exists()


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (lambda: logo_file("white"), "would not show on white paper"),
        (lambda: SimpleUploadedFile("logo.svg", b"<svg/>"), "Use JPEG, PNG"),
        (lambda: "", "Choose a file first"),
    ],
)
def test_a_logo_that_cannot_be_printed_is_refused_and_the_old_one_stays(
    teacher, console, file, cause
):
    give_letterhead(teacher)
    before = letterhead_of(teacher.pk).logo
    assert cause in console.post("/letterhead/", {"file": file()}, follow=True).text
    assert letterhead_of(teacher.pk).logo == before


@pytest.mark.parametrize("record", [minimal(), ZODIAC], ids=["dixit", "zodiac"])
def test_it_heads_a_handout_with_or_without_pseudonyms(teacher, record):
    give_letterhead(teacher)
    session = imported(teacher, record)
    for pseudonyms in (False, True):
        page = first_page(exported(session, "pdf", pseudonyms=pseudonyms))
        found = [words in page.extract_text() for words in ("Szkoła #Gwiazd", "+48 601 234 567")]
        assert [*found, bool(page.images)] == [True] * 3


@pytest.mark.parametrize("size", [(1400, 1), (1, 1400), (1, 1)])
def test_a_logo_of_any_shape_prints_on_both_kinds_of_recap(teacher, console, size):
    set_logo(teacher.pk, logo_file(size=size), "logo.png")
    code = imported(teacher, minimal()).code
    assert len(first_page(console.get(f"/history/{code}/recaps.pdf").getvalue()).images) == 1
    assert console.get(f"/history/{code}/recaps.zip").status_code == 200


@pytest.mark.parametrize("hosted", [False, True])
def test_a_backup_brings_back_even_the_heaviest_logo(teacher, settings, tmp_path, hosted):
    settings.DATA_DIR, settings.HOSTED = tmp_path, hosted
    noise = Image.frombytes("RGB", (LOGO_SIDE,) * 2, random.Random(0).randbytes(3 * LOGO_SIDE**2))
    give_letterhead(teacher)
    set_logo(teacher.pk, as_file(noise.point(lambda level: 255 * (level > 127))), "logo.png")
    before, content = Letterhead.objects.values("name", "contact", "logo").get(), backup_of(teacher)
    Letterhead.objects.all().delete()
    owner = User.objects.create_user("colleague") if hosted else teacher
    restore_from(content, owner)
    assert Letterhead.objects.values(*before).get(owner=owner) == before
