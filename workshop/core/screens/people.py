"""The facilitator's list of who sits where, in any game."""

from typing import Any

from workshop.core.hall import room_of
from workshop.core.room import Room


def people(room: Room) -> dict[str, Any]:
    """List the seats as the room knows them, and their people by their whole names."""
    stored = room_of(room.session)
    return {
        "session": room.session,
        "seats": [(seat, stored.members(seat)) for seat in room.seats.values()],
        "asked_for": room.asked_for,
        "has_teams": room.has_teams,
        "any_phone": any(person.phone for person in room.people.values()),
    }
