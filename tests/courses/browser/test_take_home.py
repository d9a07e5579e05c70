from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.dixit.play import Play
from tests.records.test_letterhead import logo_file
from workshop.models import CheckedText
from workshop.records.letterhead import letterhead_of


def test_a_teacher_ticks_rewrites_and_finishes_checking_a_handouts_texts(devices, teacher):
    play = Play(teacher)
    play.round({"Bożena": 1}, {"Ala": 1}, "Saturn in Leo")
    page = devices.open(f"/history/{play.code}/", teacher=teacher)
    page.get_by_text("What to include").click()
    page.get_by_role("link", name="Check the texts").click()
    done, entry = page.get_by_text("Every text is checked"), page.locator(".to-check").first
    expect(done).to_be_hidden()

    entry.get_by_role("button", name="Checked").dblclick()
    expect(entry.get_by_role("button", name="Checked", pressed=True)).to_be_visible()
    assert CheckedText.objects.count() == 1
    assert_accessible(page)
    page.get_by_role("button", name="I have read them all").click()
    expect(done).to_be_visible()

    entry.get_by_role("button", name="Checked").click()
    expect(done).to_be_hidden()
    entry.get_by_role("button", name="Rewrite").click()
    entry.get_by_role("textbox").fill("A cold crown.")
    entry.get_by_role("button", name="Save").click()
    expect(done).to_be_visible()
    expect(entry.get_by_role("button", name="Checked")).to_be_hidden()


def test_a_letterhead_saves_itself_even_if_the_logo_is_chosen_at_once(devices, teacher):
    page = devices.open("/letterhead/", teacher=teacher)
    page.get_by_label("Your name").fill("Pod Gwiazdami")
    logo = {"name": "logo.png", "mimeType": "image/png", "buffer": logo_file().read()}
    page.get_by_label("Logo").set_input_files(logo)
    expect(page.get_by_alt_text("Your logo")).to_be_visible()
    expect(page.get_by_label("Your name")).to_have_value("Pod Gwiazdami")
    assert_accessible(page)
    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_alt_text("Your logo")).to_have_count(0)
    assert letterhead_of(teacher.pk).name == "Pod Gwiazdami"
