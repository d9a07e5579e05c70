"""A group's file, a plan's and a repeated session's, through the pages."""

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.courses.course import evening, play_round, the_group
from tests.records.helpers import exported
from workshop.courses.actions import groups, plans
from workshop.models import Session
from workshop.models.courses import Group


def saved_by(page, button):
    with page.expect_download() as started:
        page.get_by_role("button", name=button).click()
    return started.value.path().read_bytes()


def choose_and_import(page, content):
    file = {"name": "a.zip", "mimeType": "application/zip", "buffer": content}
    page.get_by_label("A JSON or zip export").set_input_files(file)
    assert_accessible(page)
    page.get_by_role("button", name="Import", exact=True).click()


def test_files_leave_and_come_in_by_the_pages(facilitator, teacher):
    page, play = facilitator, evening(teacher)
    play_round(play, "Sun in Leo")
    workshop = plans.prepare_next(the_group())
    plans.use_ready_plan(workshop, "aries", "beginners")
    page.goto(f"/groups/workshops/{workshop.pk}/")
    page.get_by_text("Ready plans, copies and files").click()
    plan = saved_by(page, "Save this plan as a file")
    page.goto(f"/groups/{workshop.group_id}/")
    group = saved_by(page, "Hand it on")

    page.goto("/import/")
    choose_and_import(page, exported(play.session, "zip"))
    expect(page.get_by_role("heading", name="You have this game already")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Open the one that I have").click()
    page.wait_for_url(f"**/history/{play.code}/")

    Session.objects.all().delete()
    Group.objects.all().delete()
    online = groups.create_group(teacher, "Online")
    page.goto("/groups/")
    page.get_by_role("link", name="Import a group or a plan").click()
    choose_and_import(page, group)
    expect(page.get_by_text("New workshops: 2, sessions: 1, people: 4.")).to_be_visible()

    page.goto("/import/?group=Online")
    choose_and_import(page, plan)
    expect(page.get_by_text("The plan is now a workshop of “Online”.")).to_be_visible()
    assert online.workshops.get().clues.exists()
