"""Holds one round as it was played, and refuses a round that could not have been."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from games.refusal import Refusal


@dataclass(frozen=True)
class PlayedRound:
    """In a round, seats go by their names, and cards by their places, which count from 1."""

    narrator: str
    cards: int
    # Each seat that laid a card. Its places are empty if nobody noted them.
    laid: Mapping[str, Sequence[int]]
    votes: Mapping[str, int]
    hints: int = 0
    void: bool = False

    @property
    def finders(self) -> list[str]:
        narrators = self.laid.get(self.narrator, ())
        return [seat for seat, place in self.votes.items() if place in narrators]

    @property
    def own_votes(self) -> list[str]:
        return [seat for seat, place in self.votes.items() if place in self.laid.get(seat, ())]


def check_place(place: int, cards: int) -> None:
    if not 1 <= place <= cards:
        raise Refusal(
            "There is no card %(place)s: the table has places 1 to %(cards)s.",
            place=place,
            cards=cards,
        )


def check_entries(round_: PlayedRound, seats: Collection[str]) -> None:
    """Refuse what is wrong even in a round that is still being played."""
    for seat in (round_.narrator, *round_.laid, *round_.votes):
        if seat not in seats:
            raise Refusal("%(name)s is not playing in this round.", name=seat)
    owners: dict[int, str] = {}
    for seat, places in round_.laid.items():
        for place in places:
            check_place(place, round_.cards)
            if place in owners:
                raise Refusal(
                    "Card %(place)s has two owners: %(first)s and %(second)s.",
                    place=place,
                    first=owners[place],
                    second=seat,
                )
            owners[place] = seat
    for place in round_.votes.values():
        check_place(place, round_.cards)
    if round_.narrator in round_.votes:
        raise Refusal("%(name)s is the Narrator and does not vote.", name=round_.narrator)


def check_round(round_: PlayedRound, seats: Collection[str]) -> None:
    """Refuse a round that cannot be scored. A void one may have been broken off anywhere."""
    check_entries(round_, seats)
    if round_.void:
        return
    if not round_.votes:
        raise Refusal("A round needs at least one vote.")
    narrators = round_.laid.get(round_.narrator, ())
    if not narrators:
        raise Refusal("The place of the Narrator's card is not known.")
    if len(narrators) > 1:
        raise Refusal("The Narrator lays only one card.")
    if round_.own_votes:
        raise Refusal("%(name)s cannot vote for their own card.", name=round_.own_votes[0])
