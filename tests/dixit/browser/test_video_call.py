"""A class on a video call: the board in a shared window, and the chat pasted on the console."""

from playwright.sync_api import expect

from tests.browser.fingers import once_free
from tests.dixit.browser.pages import Console, Phone, totals_on
from tests.dixit.chats import asking, on_a_call, votes_in, zoom
from tests.dixit.play import Play
from workshop.models import Session

SHARED = {"viewport": {"width": 1280, "height": 720}}
TEN = (
    *("Marta Kos", "Anna Nowak", "Piotr Lis", "Ewa Sowa", "Bożena Łęcka"),
    *("Eryk Mróz", "Iga Wrona", "Jan Bąk", "Olga Żak", "Tomasz Król"),
)
FIRST = zoom(
    ("18:13:40", "Marta Kos", "7"),
    ("18:14:02", "Anna Nowak", "3 or 7"),
    ("18:14:03", "Piotr", "card 2"),
    ("18:14:04", "iPad (3)", "7"),
    ("18:14:05", "bozena lecka", "۷"),
    ("18:14:06", "Eryk's iPhone", "1"),
)
LATER = zoom(
    ("18:14:20", "Iga Wrona", "8!"),
    ("18:14:21", "Jan Bąk", 'Reacted to "8!" with 👍'),
    ("18:14:22", "Olga Żak", "wybieram 7"),
    ("18:14:23", "Piotr", "no, 7"),
    ("18:14:24", "Tomasz Król", "4"),
)


def copy(page, text):
    call = page.context.new_page()
    call.set_content("<textarea></textarea>")
    call.locator("textarea").fill(text)
    call.keyboard.press("ControlOrMeta+a")
    call.keyboard.press("ControlOrMeta+c")
    call.close()


def press_paste(page, text):
    """Copy the text in another window, and press Ctrl+V wherever the console has the focus."""
    copy(page, text)
    with page.expect_response(lambda response: response.url.endswith("/chat/")):
        page.keyboard.press("ControlOrMeta+v")


def test_a_round_of_ten_takes_four_taps_and_two_pastes(facilitator, open_board):
    facilitator.goto("/new/dixit/?dealt")
    facilitator.get_by_role("link", name="On a video call").click()
    expect(facilitator.get_by_role("heading", name="New game with an open spread")).to_be_visible()
    facilitator.get_by_role("textbox", name="Names").fill("\n".join(TEN))
    facilitator.get_by_role("button", name="Start").click()
    console, chat = Console(facilitator), facilitator.locator("#chat")
    console.tap("Start round 1")
    board = open_board(Session.objects.get().code, **SHARED)
    expect(board.locator(".gallery img")).to_have_count(8)
    copy(facilitator, FIRST)
    facilitator.keyboard.press("ControlOrMeta+v")
    expect(facilitator.get_by_text("Enter the clue first, and then")).to_be_visible()
    expect(facilitator.get_by_role("textbox", name="Clue", exact=True)).to_be_empty()
    console.clue("Saturn in Leo")
    expect(board.get_by_text("Send its number in the chat")).to_be_visible()
    expect(board.locator(".qr")).to_have_count(0)

    press_paste(facilitator, FIRST)
    expect(chat).to_contain_text("Votes so far: 3.")
    console.tap("Ewa", chat.get_by_role("group", name="Who is iPad (3)?"))
    expect(chat).to_contain_text("Votes so far: 4.")
    console.tap("7", chat.get_by_role("group", name="Anna: which card"))
    press_paste(facilitator, FIRST + LATER)
    expect(chat).to_contain_text("Votes so far: 8.")
    expect(board.locator("[data-waiting]")).to_have_text(["Jan"])
    console.tap("Close the voting")
    console.tap("Reveal")

    assert console.taps == 4
    finders = dict.fromkeys(("Marta", "Anna", "Piotr", "Ewa", "Bożena", "Olga"), 3)
    totals_on(board, finders | dict.fromkeys(("Eryk", "Iga", "Jan", "Tomasz"), 0))


def test_on_one_screen_a_saved_file_shows_nothing_and_undo_takes_it_back(
    facilitator, teacher, tmp_path
):
    play, saved = on_a_call(teacher), tmp_path / "meeting_saved_chat.txt"
    chat = zoom(("18:14:00", "Marta", "5"), ("18:14:01", "Ewa", "6"), ("18:14:02", "iPad", "5"))
    saved.write_text(chat, encoding="utf-16")
    console = Console(facilitator, play.code, "?one_screen=1")
    region = facilitator.locator("#chat")
    with facilitator.expect_file_chooser() as chooser:
        region.get_by_role("button", name="or open Zoom's file").click()
    chooser.value.set_files(saved)
    expect(region).to_contain_text("The Narrator's card is in.")
    saved.write_text(chat + "18:15:00 From Ewa : hello", encoding="utf-16")
    console.tap("Anna", region)
    assert votes_in(play) == {"Anna": 5, "Ewa": 6}
    assert not {"5", "6"} & set(region.inner_text() + facilitator.locator("#seats").text_content())

    press_paste(facilitator, chat)
    expect(region).to_contain_text("Nothing new in the chat.")
    console.click(facilitator.locator("#undo"))
    assert (votes_in(play), play.table.owners) == ({}, {})

    region.get_by_label("Paste the chat").fill("Piotr 3")
    facilitator.keyboard.press("Enter")
    expect(region).to_contain_text("Votes so far: 1.")


def test_a_box_game_shows_the_field_only_when_asked(facilitator, teacher):
    play = Play(teacher)
    play.open()
    play.clue()
    Console(facilitator, play.code)
    field = facilitator.get_by_role("textbox", name="Paste the chat")
    expect(field).to_be_hidden()
    facilitator.get_by_text("More", exact=True).click()
    once_free(facilitator.get_by_role("button", name="Paste the chat")).click()
    expect(field).to_be_focused()
    press_paste(facilitator, "Iga 2\nEryk 1")
    assert votes_in(play) == {"Iga": 2, "Eryk": 1}


def test_an_exercises_words_are_pasted_and_taken_back(facilitator, teacher):
    play, _address = asking(teacher, "words")
    console, chat = Console(facilitator, play.code), facilitator.locator("#chat")
    press_paste(facilitator, zoom(("18:14:00", "Anna", "granite"), ("18:14:01", "iPad", "frost")))
    console.tap("Ewa", chat)
    expect(facilitator.locator("#answers")).to_contain_text("Answers: 2")
    console.tap("Undo", chat)
    expect(facilitator.locator("#answers")).to_contain_text("Answers: 0")
    expect(chat.get_by_role("status")).to_be_empty()


def test_phones_can_play_an_open_spread(facilitator, teacher, open_phone):
    play = on_a_call(teacher, ["Marta", "Anna", "Piotr"])
    narrator, voter = (Phone(open_phone(play.code), name) for name in ("Marta", "Anna"))
    narrator.tap("Card 2", narrator.page.locator("#marking"))
    narrator.page.get_by_role("button", name="This is my card").click()
    expect(narrator.page.locator("#marking summary")).to_contain_text("Your card: 2")
    expect(voter.page.locator("#marking")).to_have_count(0)
    voter.vote(2)
    console = Console(facilitator, play.code)
    console.answer({"Piotr": 4}, {})
    console.tap("Reveal")
    assert play.totals == {"Marta": 3, "Anna": 3, "Piotr": 0}
