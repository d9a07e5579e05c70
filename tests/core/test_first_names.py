import pytest
from hypothesis import given
from hypothesis import strategies as st

from workshop.core.first_names import room_names
from workshop.core.names import likeness


@pytest.mark.parametrize(
    ("listed", "called"),
    [
        ("Barbara Nowak; Anna Maria Wiśniewska; Iga", "Barbara; Anna; Iga"),
        ("Anna Nowak; Anna Wójcik; Iga Wójcik", "Anna N.; Anna W.; Iga"),
        ("Anna Nowak; Anna Nowicka; Anna Kot", "Anna Nowak; Anna Nowicka; Anna K."),
        ("Anna; anna Nowak", "Anna; anna N."),
        ("Anna K.; Anna Nowak; Ewa L.", "Anna K.; Anna N.; Ewa L."),
        ("Anna; Anna II", "Anna; Anna II"),
        ("Anna K.; Anna Kot", "Anna K.; Anna Kot"),
        ("Kowalska Anna; Nowak Jan; Zawadzki Jan; Ewa Lipińska", "Anna; Jan N.; Jan Z.; Ewa"),
        ("Nowak Anna; Wójcik Piotr; Lis Anna Maria; Duda Jagna", "Anna N.; Piotr; Anna L.; Jagna"),
        ("Nowak Anna; Ewa Mazur; Jan Kot; Jagna Marek", "Anna; Ewa; Jan; Jagna"),
        ("Smith, John; Kowalska, Anna", "John; Anna"),
        ("Pani Basia; dr Jan Kowalski; A. Nowak", "Pani Basia; dr Jan; A. Nowak"),
        ("Person 1; Computer 2; Anna (guest)", "Person 1; Computer 2; Anna (guest)"),
        ("مریم احمدی; علی کریمی; علي رضایی; سید حسن موسوی", "مریم; علی ک.; علي ر.; سید حسن"),
    ],
)
def test_people_go_by_the_shortest_name_that_tells_them_apart(listed, called):
    names = room_names({name: [name] for name in listed.split("; ")})
    assert list(names.people.values()) == list(names.seats.values()) == called.split("; ")


@pytest.mark.parametrize("stored", ["Team 3", "Drużyna 12", "تیم 3", "Ewa Kot + Jan Lis"])
def test_a_team_that_was_named_by_default_goes_by_its_people(stored):
    assert room_names({stored: ["Ewa Kot", "Jan Lis"]}).seats == {stored: "Ewa + Jan"}


def test_other_teams_keep_their_names():
    seats = {"Team 1": list("ABCD"), "Lwy": ["E", "F"], "Team 3": [], "Ewa": ["G", "H"]}
    names = room_names(seats | {"Ewa Kot": ["Ewa Kot"]})
    assert list(names.seats.values()) == [*seats, "Ewa K."]


WORDS = st.sampled_from(["Anna", "anna", "Kot", "K.", "Kowalska", "Kot,", "Pani", "Team", "1", "+"])
NAMES = st.lists(WORDS, min_size=1, max_size=3).map(" ".join)


@given(st.lists(NAMES, max_size=8, unique_by=likeness), st.data())
def test_no_two_are_ever_called_alike(people, data):
    seats = {}
    for first in range(0, len(people), 2):
        members = people[first : first + data.draw(st.integers(1, 2))]
        seats[data.draw(st.just(" + ".join(members)) | st.just(f"Team {first}") | NAMES)] = members
    for called in room_names(seats):
        assert len(set(called.values())) == len(called)
