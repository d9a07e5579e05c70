import pytest

from games.refusal import Refusal
from tests.dixit.play import Play
from tests.records.helpers import record_of, score_of
from workshop.core.actions import joining, seating, sessions
from workshop.dixit.actions import adjustments, rounds, teams


@pytest.fixture
def play(teacher):
    return Play(teacher)


def leave(play, name, away=True):
    seating.set_away(play.session, play.person(name).pk, away)


def seats(play):
    room = play.game.room
    return {seat.name: room.names_at(seat) for seat in room.seats.values()}


@pytest.mark.parametrize("again", ["ania ", "ANIA", "An\u200bia", "\u202eAnia", "Ａnia"])
def test_names_that_look_alike_are_refused(play, again):
    seating.add_person(play.session, "Ania")
    with pytest.raises(Refusal, match="already a"):
        seating.add_person(play.session, again)
    with pytest.raises(Refusal, match="already a"):
        seating.rename_person(play.session, play.person("Ala").pk, again)


@pytest.mark.parametrize(("name", "message"), [(" \x00", "Type a name"), ("x" * 41, "limit is 40")])
def test_a_name_is_neither_empty_nor_endless(play, name, message):
    with pytest.raises(Refusal, match=message):
        seating.add_person(play.session, name)


def test_renaming_keeps_the_score_and_the_rotation(play):
    play.round({"Bożena": 1}, {"Ala": 1})
    seating.rename_person(play.session, play.person("Ala").pk, "ALA K.")
    play.open()
    assert play.totals == {"ALA K.": 3, "Bożena": 0, "Eryk": 0, "Iga": 0}
    assert play.table.narrator.name == "Bożena"


def test_someone_added_during_the_vote_starts_with_the_next_round(play):
    play.open()
    play.clue()
    adjustments.add_latecomer(play.session, "Żaneta", None, 5)
    with pytest.raises(Refusal, match="Żaneta is not playing in this round"):
        play.vote("Żaneta", 2)
    for name in ("Bożena", "Eryk", "Iga"):
        play.vote(name, 1)
    play.own("Ala", 1)
    play.reveal()
    assert play.totals == {"Ala": 3, "Bożena": 0, "Eryk": 0, "Iga": 0, "Żaneta": 5}
    assert score_of(record_of(play.session)).totals == play.totals
    play.open()
    assert (play.table.seats[-1].name, play.table.round.cards) == ("Żaneta", 5)


def test_play_goes_on_when_a_player_the_narrator_and_the_next_narrator_leave(teacher):
    play = Play(teacher, ["Ala", "Bożena", "Eryk", "Iga", "Józef", "Żaneta"])
    play.open()
    play.clue()
    for name in ("Iga", "Ala", "Bożena"):
        leave(play, name)
    assert [seat.name for seat in play.table.yet_to_vote] == ["Eryk", "Józef", "Żaneta"]
    play.vote("Eryk", 4)
    play.vote("Józef", 1)
    play.own("Ala", 1)
    play.own("Iga", 4)
    play.reveal()
    assert (play.totals["Ala"], play.totals["Iga"]) == (3, 1)
    play.open()
    assert play.table.narrator.name == "Eryk"
    leave(play, "Eryk")
    assert play.table.narrator.name == "Józef"
    rounds.set_void(play.session, 2, True)
    leave(play, "Bożena", away=False)
    play.open()
    assert [seat.name for seat in play.table.seats] == ["Bożena", "Józef", "Żaneta"]
    assert play.table.narrator.name == "Józef"  # voided before any clue


def test_a_joiner_is_removed_without_trace_and_a_player_stays_in_the_history(play):
    play.round({"Bożena": 1}, {"Ala": 1})
    play.open()
    seating.add_person(play.session, "Troll")
    for name in ("Troll", "Ala"):
        seating.remove_person(play.session, play.person(name).pk)
    assert play.totals == {"Ala": 3, "Bożena": 0, "Eryk": 0, "Iga": 0}
    assert [seat.name for seat in play.table.seats] == ["Bożena", "Eryk", "Iga"]


def test_reordering_changes_who_narrates_next(play):
    play.round({"Bożena": 1}, {"Ala": 1})
    seating.move_seat(play.session, play.seat("Iga"), 1)
    play.open()
    assert play.table.narrator.name == "Iga"


def test_a_twenty_first_seat_is_refused(teacher):
    play = Play(teacher, [f"P{n}" for n in range(20)])
    with pytest.raises(Refusal, match="20 seats at most"):
        seating.add_person(play.session, "One more")


def test_pairs_have_one_trio_and_five_cards_and_keep_their_phones(teacher):
    play = Play(teacher, list("ABCDEFG"))
    phone = play.phone("C")
    teams.regroup(play.session, 2)
    assert list(seats(play)) == ["A + B", "C + D", "E + F + G"]
    assert (play.game.rules.hand_size, play.game.room.holder_of(phone).name) == (5, "C")
    teams.move_person(play.session, play.person("G").pk, play.seat("A"))
    assert list(seats(play)) == ["A + B + G", "C + D", "E + F"]
    teams.regroup(play.session, 1)
    assert (list(seats(play)), play.game.rules.hand_size) == (list("ABGCDEF"), 7)


def test_changing_a_team_leaves_past_rounds_as_they_were(teacher):
    play = Play(teacher, [["A", "B"], ["C", "D"], ["E", "F"], ["G", "H"]])
    teams.rename_team(play.session, play.seat("A"), "Lwy")
    play.round({"C": 1, "E": 5}, {"A": 1, None: 5})
    teams.move_person(play.session, play.person("A").pk, play.seat("C"))
    first = play.game.tables[0]
    assert (first.narrator.name, first.narrated_by.name, first.round.cards) == ("Lwy", "A", 5)
    assert play.totals == {"Lwy": 3, "C + D + A": 2, "E + F": 0, "G + H": 0}
    assert score_of(record_of(play.session)).totals == play.totals
    with pytest.raises(Refusal, match="has begun"):
        teams.regroup(play.session, 2)


def test_a_taken_seat_stays_with_its_phone_until_released(play):
    ala = play.person("Ala").pk
    joining.take_seat(play.session, "first", ala)
    joining.take_seat(play.session, "first", ala)
    joining.take_seat(play.session, "second", ala)
    assert play.person("Ala").phone == "first"
    with pytest.raises(Refusal, match="already plays as Ala"):
        joining.take_seat(play.session, "first", play.person("Iga").pk)
    seating.release(play.session)
    joining.take_seat(play.session, "second", ala)
    assert play.person("Ala").phone == "second"


def test_the_door_decides_what_a_new_phone_may_do(play):
    with pytest.raises(Refusal, match="Ask the facilitator"):
        joining.join(play.session, "phone", "Żaneta")
    sessions.set_door(play.session, "open")
    for _ in range(2):
        joining.join(play.session, "phone", "Żaneta")
    assert list(seats(play))[4:] == ["Żaneta"]
    sessions.set_door(play.session, "closed")
    with pytest.raises(Refusal, match="closed the door"):
        joining.take_seat(play.session, "another", play.person("Ala").pk)


def test_a_phone_picks_only_a_free_pawn(play):
    phone = play.phone("Ala")
    joining.pick_pawn(play.session, phone, 9)
    for pawn in (1, 24, -1):
        with pytest.raises(Refusal, match="pawn is taken"):
            joining.pick_pawn(play.session, phone, pawn)
    assert play.person("Ala").seat.pawn == 9


@pytest.mark.parametrize("returns", [True, False])
def test_the_game_waits_when_its_last_narrator_sits_out(teacher, console, returns):
    play = Play(teacher, target=None, laps=1, hidden_standings=True)
    for narrator in ("Ala", "Bożena", "Eryk"):
        play.round({"Iga": 1}, {narrator: 1})
    leave(play, "Iga")
    assert (play.game.over, play.game.standings_hidden) == (False, True)
    assert "Bring back the last Narrator" in console.get(f"/console/{play.code}/").text
    leave(play, "Iga", away=not returns)
    play.round({"Eryk": 1}, {"Iga" if returns else "Ala": 1})
    assert play.game.over
    assert "Bring back the last Narrator" not in console.get(f"/console/{play.code}/").text
