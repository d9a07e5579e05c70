"""Reading a chat's lines, numbers and senders. The chats are made up, and model-labelled."""

from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.refusal import Refusal
from workshop.records.chat.lines import ChatLine, lines_in, text_of
from workshop.records.chat.numbers import number_in
from workshop.records.chat.senders import Senders

PEOPLE = {
    1: "Anna Nowak",
    2: "Piotr Lis",
    3: "Bożena Łęcka",
    4: "Anna Kos",
    5: "Iga",
    6: "سارا کریمی",
}

SHAPES = [
    "18:14:02\t From  Piotr Lis : 4",
    "18:14:02 From Piotr Lis to Everyone : 4",
    "18:14:02 From  Piotr Lis  to  Anna Nowak(Direct Message):\r\n\t4\r\n",
    "2027-03-09 18:14:02 From Piotr Lis to Hosts and panelists:\n\t4",
    "18:14:02 Od Piotr Lis do Wszyscy:\n\t4",
    "18:14:02 Von Piotr Lis an Alle:\n\t4",
    "18:14:02 De Piotr Lis à Tout le monde:\n\t4",
    "18:14:02 De  Piotr Lis  para  Todos : 4",
    "18:14:02 От Piotr Lis кому Все:\n\t4",
    "۱۸:۱۴:۰۲ از Piotr Lis به همه:\n\t4",
    "18:14:02 Lähettäjä  Piotr Lis  vastaanottaja  Kaikki : 4",
    "06:14:02\tPiotr Lis:\t4",
    "Piotr Lis  to  Everyone 6:14\u202fPM\n4",
    "Piotr Lis to You (direct message) 6:14 PM\n\n4",
    "From Piotr Lis to Me: (Privately) 06:14 PM\n4",
    "From Piotr Lis to Everyone:  06:14 PM\n4",
    "PL\nPiotr Lis  do  Ja (wiadomość bezpośrednia) 18:14\n4\n2 odpowiedzi",
    "Piotr Lis\u00a0\u00a0an\u00a0\u00a0Alle 18:14\n4",
    "Piotr Lis to Everyone\n6:14 PM\n4",
    "Piotr Lis 18:14\n4",
    "Piotr Lis6:14 PM\n4",
    "You\n6:13 PM\nsend 1 to 6\nPiotr Lis\n6:14 PM\n4\nkeep\nPin message",
    "\u200fPiotr Lis\n\u200f۱۸:۱۴\n4",
    "[6:14 PM] Piotr Lis\n4",
    "Me  to  Everyone 18:13\n3\nPiotr Lis  to  Me 18:14\n4",
    '18:14:02 From Piotr Lis to Everyone:\n\tReplying to "3?"\n\t\n\t4',
    '18:14:01 From Iga to Everyone:\n\tRemoved a 👍 reaction from "2"\n18:14:02 From Piotr Lis : 4',
    "18:14:01 Od Iga do Wszyscy:\n\tZareagowano na „2” 👍\n18:14:02 Od Piotr Lis do Wszyscy:\n\t4",
    '18:14:01 Von Iga an Alle:\n\tHat auf "2" mit ❤️ reagiert\n18:14:02 Von Piotr Lis : 4',
]


@pytest.mark.parametrize("chat", SHAPES)
def test_each_shape_gives_the_sender_the_time_and_the_text(chat):
    assert lines_in(chat) == [ChatLine("Piotr Lis", 6 * 60 + 14, "4")]


def test_a_message_that_ends_in_a_time_is_no_heading():
    chat = "Iga  to  Everyone 18:14\nI have to leave at 19:30\n4"
    assert [line.sender for line in lines_in(chat)] == ["Iga", "Iga"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1250"])
def test_a_saved_file_is_read_in_any_encoding(encoding):
    saved = "18:14:02 Od Bożena Łęcka do Wszyscy:\r\n\tstawiam na piątkę\r\n".encode(encoding)
    assert lines_in(text_of(BytesIO(saved))) == [ChatLine("Bożena Łęcka", 374, "stawiam na piątkę")]


@pytest.mark.parametrize("chat", ["x" * 2**20 + "x", "Iga 1\n" * 10_001], ids=["bytes", "lines"])
def test_a_chat_past_the_limit_is_refused(chat):
    with pytest.raises(Refusal, match="too long"):
        lines_in(chat)


SURE = """
    4 | 4! | #4 | nr4 | 4?? | 4 :) | 4️⃣ | ۴ | ٤ | ４ | 04 | no, 4 | nie, 4 | nie, jednak 4 | the 4th
    I'll go with 4 | Stawiam na 4 | czwórka | wybieram czwórkę | four | کارت ۴ | چهار | 4 <3 | 4 4 4
    4, sorry I'm late | 4 because of the 2 birds | 4 - ten dom | ich nehme die 4
"""
DOUBTFUL = {
    "3 or 6": (3, 6),
    "3, 6": (3, 6),
    "3/6": (3, 6),
    "3 -> 5": (3, 5),
    "three or six": (3, 6),
    "not 4": (4,),
    "nie 4": (4,),
    "4, albo nie": (4,),
    "can you enlarge 4?": (4,),
    "I have 2 cats": (2,),
    "15": (),
    "0": (),
}
NO_CARD = """
    hello | good evening, 2 minutes late, sorry | brb 5 min | +1 | <3 | back at 6:15 | this one
    Mars in house 5 | Mars w 5. domu | born in 1990 | https://example.org/4 | نه
    one moment | ten sam
"""


def listed(texts):
    return [text.strip() for line in texts.strip().splitlines() for text in line.split("|")]


@pytest.mark.parametrize("text", listed(SURE))
def test_a_sure_number(text):
    assert number_in(text, 6)[:2] == ((4,), True)


@pytest.mark.parametrize(("text", "places"), DOUBTFUL.items())
def test_a_doubtful_number(text, places):
    assert number_in(text, 6)[:2] == (places, False)


@pytest.mark.parametrize("text", listed(NO_CARD))
def test_talk_names_no_card(text):
    assert number_in(text, 12) is None


def test_a_choice_keeps_the_reason():
    assert number_in("4 the tower is alone", 6, with_reason=True) == (
        (4,),
        True,
        "the tower is alone",
    )


@pytest.mark.parametrize(
    ("name", "person"),
    {
        "NOWAK Anna": 1,
        "Anna N.": 1,
        "anna.nowak@example.org": 1,
        "AnnaNowak": 1,
        "dr Anna Nowak (she/her)": 1,
        "Anna Nowak | Toruń": 1,
        "Piotr’s iPhone": 2,
        "iPhone (Piotr)": 2,
        "P. Lis": 2,
        "bozena lecka": 3,
        "Iga Wrona": 5,
        "سارا كريمي": 6,
        "Anna": None,
        "Piotr Kowalski": None,
        "Piotr K.": None,
        "Iga i Piotr Lis": None,
        "iPad (3)": None,
        "🙂": None,
    }.items(),
)
def test_a_display_name_is_matched_only_if_it_can_be_one_person(name, person):
    assert Senders(PEOPLE, {}, [name]).person(name) == person


def test_a_first_name_is_not_taken_for_somebody_who_is_there_under_their_own():
    senders = Senders(PEOPLE, {}, ["Piotr", "Piotr Lis"])
    assert (senders.person("Piotr"), senders.person("Piotr Lis")) == (None, 2)


@pytest.mark.parametrize(
    ("text", "person"),
    {
        "Piotr 4": 2,
        "piotr4": 2,
        "Piotr Lis - karta 4": 2,
        "piotr wybieram 4": 2,
        "4 Piotr": 2,
        "4, iga": 5,
        "Iga Wrona 4": 5,
        "anna k: 4": 4,
        "سارا ۴": 6,
    }.items(),
)
def test_a_typed_name(text, person):
    senders = Senders(PEOPLE, {}, [])
    name, rest = senders.signed(ChatLine("", None, text))
    assert (senders.person(name), number_in(rest, 6)[:2]) == (person, ((4,), True))


PIECES = [
    "18:14",
    ":02 ",
    "From ",
    " to ",
    "  ",
    "\n",
    "\t",
    ":",
    "Iga",
    "۴",
    "²",
    "'",
    '"',
    "\0",
    "-",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join))
def test_whatever_is_pasted_names_only_people_and_cards_that_exist(chat):
    lines = lines_in(chat)
    senders = Senders(PEOPLE, {}, (line.sender for line in lines))
    for name, text in map(senders.signed, lines):
        assert senders.person(name) in (None, *PEOPLE)
        assert (number := number_in(text, 6)) is None or set(number.places) <= set(range(1, 7))
