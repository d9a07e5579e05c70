"""Saying who is who, filling a group from a file, and forgetting, as a teacher does them."""

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.courses.course import evening, member, play_round, the_group
from workshop.backups.writing import keep_backup
from workshop.models import Round


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def ask_to_rename(page, name, new_name):
    page.locator(f'[data-person="{name}"]').get_by_role("button", name="Change…").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text(f"In the group, this is {name}. Why the new name?")
    dialog.get_by_label("Name", exact=True).fill(new_name)
    return dialog


def test_the_console_asks_why_a_name_changes(facilitator, teacher):
    page, earlier, today = facilitator, evening(teacher), evening(teacher)
    page.goto(f"/console/{today.code}/people/")

    dialog = ask_to_rename(page, "Ala", "Alicja")
    expect(dialog.get_by_role("radio", checked=True)).to_have_count(0)
    assert_accessible(page)
    dialog.get_by_label("It is a correction").check()
    press(dialog, "Rename")
    expect(page.locator('[data-person="Alicja"]')).to_be_visible()
    assert earlier.person("Alicja").member == today.person("Alicja").member == member("Alicja")

    dialog = ask_to_rename(page, "Eryk", "Olek")
    dialog.get_by_label("It is somebody else").check()
    press(dialog, "Rename")
    expect(page.locator('[data-person="Olek"]')).to_be_visible()
    assert earlier.person("Eryk").member == member("Eryk")
    assert today.person("Olek").member == member("Olek")


def open_class_list(page, *rows):
    content = "\n".join(["Imię;Nazwisko", *rows]).encode()
    file = {"name": "klasa.csv", "mimeType": "text/csv", "buffer": content}
    page.get_by_label("Or open a class list").set_input_files(file)
    expect(page.locator(".class-list tbody tr")).to_have_count(len(rows))
    expect(page.locator(".htmx-settling")).to_have_count(0)
    assert_accessible(page)


def test_a_group_is_made_and_extended_from_a_file(facilitator):
    page = facilitator
    people = page.locator(".members tbody th")
    page.goto("/groups/")
    page.get_by_label("The group's name").fill("Toruń")
    open_class_list(page, "Anna;Nowak", "Jan;Wilk", "Piotr;Rak")
    page.get_by_role("checkbox", name="Piotr").uncheck()
    press(page, "Create the group")
    expect(people).to_have_text(["Anna Nowak", "Jan Wilk"])

    page.get_by_text("Add people").click()
    open_class_list(page, "Ewa;Baran", "Jan;Wilk")
    press(page, "Add")
    expect(people).to_have_text(["Anna Nowak", "Ewa Baran", "Jan Wilk"])
    expect(page.get_by_text("In the group already")).to_contain_text("Jan Wilk")
    assert_accessible(page)


def test_forgetting_follows_the_ticks_and_offers_the_backups(
    facilitator, teacher, settings, tmp_path
):
    page, settings.DATA_DIR = facilitator, tmp_path
    played = play_round(evening(teacher, ["Jan Wilk", "Ala", "Eryk", "Iga"]), "Mars w Byku")
    note = Round.objects.filter(pk=played.pk)
    note.update(note="Jan Wilk: ten wilk wyje. Wilk to samotnik. Jasiek milczy.")
    kept, deleted = (keep_backup(teacher.pk, label) for label in ("before-restore", "older"))

    page.goto(f"/groups/people/{member('Jan Wilk').pk}/edit/")
    page.get_by_role("link", name="Forget this person").click()
    ticked = page.locator(".traces label:has(:checked) mark")
    expect(page.locator(".traces mark")).to_have_text(["Jan Wilk", "wilk", "Wilk"])
    expect(ticked).to_have_text(["Jan Wilk", "Wilk"])
    page.get_by_role("checkbox").last.uncheck()
    page.get_by_label("Other names to look for").fill("Jasiek")
    page.keyboard.press("Enter")
    expect(ticked).to_have_text(["Jan Wilk", "Jasiek"])
    assert_accessible(page)
    press(page, "Forget for good")

    expect(page.get_by_role("heading", name="The person is forgotten")).to_be_visible()
    assert note.get().note == "Person 1: ten wilk wyje. Wilk to samotnik. Person 1 milczy."
    assert not the_group().members.filter(name="Jan Wilk").exists()
    assert_accessible(page)
    page.get_by_label(kept.name).uncheck()
    press(page, "Delete these backups")
    expect(page.locator(".file")).to_have_text([kept.name])
    assert kept.exists()
    assert not deleted.exists()
