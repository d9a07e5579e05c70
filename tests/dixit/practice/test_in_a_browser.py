from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from workshop.models import Session


def test_the_advice_leads_through_two_rounds_and_a_discussion(facilitator):
    facilitator.goto("/")
    facilitator.get_by_role("button", name="Try it alone").click()
    console, board, phone = (
        facilitator.frame_locator(f"#{screen} iframe") for screen in ("console", "board", "phone")
    )
    advice = facilitator.locator("#advice")

    def told(words):
        expect(advice).to_contain_text(words)

    def press(name):
        told(f"“{name}”")
        console.get_by_role("button", name=name).click()

    def pick(card, button):
        phone.locator(card).first.click()
        phone.get_by_role("button", name=button).click()

    def give_clue(clue):
        told(f"“{clue}”")
        console.get_by_role("textbox", name="Clue", exact=True).fill(clue)
        press("Show the clue")

    def enter(words, name):
        told(words)
        console.locator("#prompt").get_by_role("button", name=name, exact=True).click()

    told("a box of cards")
    assert_accessible(facilitator)
    press("Start round 1")
    give_clue("Moon in Cancer")
    enter("Clara votes for card 2", "2")
    expect(console.locator("#prompt img")).to_have_count(4)
    enter("Finn votes for card 1", "1")
    enter("Alex votes for card 2", "2")
    enter("Ben, the Narrator, points to card 2", "2")
    enter("Card 1 drew a vote, and Clara owns up", "Clara")
    press("Reveal")
    press("Discuss the cards")
    told("“Next”")
    expect(board.locator("#stage")).to_have_attribute("data-view", "discuss")
    while "points" not in (label := console.locator("#go").inner_text()):
        console.locator("#go").click()
        expect(console.locator("#go")).not_to_have_text(label)
    console.locator("#go").click()
    press("Next round")

    told("tap “Alex”")
    phone.get_by_role("button", name="Alex").click()
    give_clue("Sun in Leo")
    enter("Ben votes for card 3", "3")
    enter("Finn votes for card 1", "1")
    told("Alex laid card 4")
    pick('#marking [aria-label="Card 4"]', "This is my card")
    told("vote for it")
    pick('#voting [aria-label="Card 2"]', "Vote for this card")
    press("Close the voting")
    enter("Clara, the Narrator, points to card 3", "3")
    enter("Card 1 drew a vote, and Ben owns up", "Ben")
    press("Reveal")
    press("Show the points")
    assert [each.votes.count() for each in Session.objects.get().rounds.all()] == [3, 3]

    facilitator.get_by_role("button", name="Set up a real game").click()
    facilitator.wait_for_url("**/new/dixit/")
    assert not Session.objects.exists()
