"""Driving the Dixit console and phones by taps."""

from playwright.sync_api import expect

from tests.browser.fingers import once_free


def totals_on(page, expected):
    for seat, total in expected.items():
        row = page.locator(f'#standings [data-seat="{seat}"]')
        expect(row).to_have_attribute("data-total", str(total))


class Console:
    """Counts its taps, and after each waits for the answer."""

    def __init__(self, page, code=None, query=""):
        self.page, self.taps = page, 0
        if code:
            page.goto(f"/console/{code}/{query}")
        self.prompt = page.locator("#prompt")

    def tap(self, name, within=None):
        self.click((within or self.prompt).get_by_role("button", name=name, exact=True))

    def click(self, button):
        self.taps += 1
        with self.page.expect_response(lambda response: "/console/" in response.url) as answer:
            once_free(button).click()
        answer.value.finished()
        expect(self.page.locator(".htmx-request")).to_have_count(0)

    def asks(self, kind):
        expect(self.prompt).to_have_attribute("data-prompt", kind)

    def clue(self, text, button="Show the clue"):
        self.asks("clue")
        self.page.get_by_role("textbox", name="Clue", exact=True).fill(text)
        self.tap(button)
        expect(self.prompt).not_to_have_attribute("data-prompt", "clue")
        self.taps = 0

    def answer(self, votes, owners):
        """Answer whatever is asked until the round is ready. `owners` is by place."""
        while (kind := self.prompt.get_attribute("data-prompt")) != "ready":
            keypad = self.prompt.locator(".keypad")
            if kind == "vote":
                self.tap(str(votes.get(keypad.get_attribute("data-seat"), "Did not vote")))
            elif kind == "card":
                seat = keypad.get_attribute("data-seat")
                self.tap(next(str(place) for place, owner in owners.items() if owner == seat))
            elif kind == "owner":
                self.tap(owners.get(int(keypad.get_attribute("data-place")), "Nobody's: a decoy"))
            else:
                assert kind == "waiting"
                self.tap("Close the voting")

    def cell(self, seat, column):
        return self.page.locator(f'#seats [data-seat="{seat}"] .{column}')


class Phone:
    def __init__(self, page, name):
        self.page, self.name = page, name
        self.tap(name, page.locator("#seat"))
        expect(page.locator("#seat .me")).to_contain_text(name)

    def tap(self, name, within):
        once_free(within.get_by_role("button", name=name, exact=True)).click()

    def has_task(self, task):
        expect(self.page.locator("#task")).to_have_attribute("data-task", task)

    def clue(self, text):
        self.page.get_by_role("textbox", name="Clue", exact=True).fill(text)
        self.page.get_by_role("button", name="Show the clue").click()
        expect(self.page.locator("#round .clue-words")).to_be_visible()

    def mark(self, place):
        self.tap(str(place), self.page.locator("#marking"))
        expect(self.page.locator("#marking summary")).to_contain_text(f" card: {place}")

    def vote(self, place):
        voting = self.page.locator("#voting")
        voting.wait_for(state="attached")
        if not voting.is_visible():
            self.page.locator("#marking").get_by_text("Not now").click()
        if voting.locator(".picture").count():
            self.tap(f"Card {place}", voting)
            self.page.get_by_role("button", name="Vote for this card").click()
        else:
            self.tap(str(place), voting)
        expect(self.page.get_by_text(f"Your vote: card {place}.")).to_be_visible()

    def lay(self, nth=0):
        """Returns the card's picture."""
        card = self.page.locator("#hand .picture").nth(nth)
        picture = card.locator("img").get_attribute("src")
        card.click()
        with self.page.expect_response(lambda response: response.url.endswith("/lay/")):
            self.page.get_by_role("button", name="Lay this card").click()
        expect(self.page.locator("dialog[open]")).to_have_count(0)
        return picture
