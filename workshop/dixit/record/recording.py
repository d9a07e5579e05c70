"""From a session to its record."""

from collections import defaultdict
from dataclasses import asdict
from typing import Any

from workshop.core.room import Room
from workshop.dixit.record.clues import clue_keys
from workshop.dixit.record.decks import list_decks
from workshop.dixit.record.model import DixitRecord
from workshop.dixit.record.playing import usual_members
from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable
from workshop.models import DealerMove, Session
from workshop.models.discussion import Line
from workshop.records.record import shared_keys


def of_session(session: Session) -> DixitRecord:
    game = DixitGame(session)
    game.room = Room(session)  # a record holds the whole names
    tables, room = game.tables, game.room
    used = {row.card_id for table in tables for row in table.laid if row.card_id}
    moves = defaultdict(list)
    for move in game.dealer_moves:
        moves[move.round_id].append(move)
        used.update(move.cards)
    lines = defaultdict(list)
    for line in Line.objects.filter(round__session=session):
        said = {"place": line.place, "text": line.text, "shown": line.shown}
        lines[line.round_id].append({"person": room.people[line.person_id].name} | said)
    decks, ids = list_decks(session, used)
    rounds = [
        _lineup(table)
        | clue_keys(table.round, game.rules, session.language)
        | _play(table)
        | {
            "table": _table(table, ids),
            "dealer_moves": [_move(move, table, ids) for move in moves[table.round.pk]],
            "lines": lines[table.round.pk],
        }
        for table in tables
    ]
    finished = len(game.finished)
    adjustments = [
        asdict(each) | {"after_round": each.due_after(len(tables))}
        for each in game.named_adjustments
    ]
    return DixitRecord.model_validate(
        shared_keys(session, room)
        | {
            "rounds": rounds[:finished],
            "open_round": rounds[finished] if finished < len(rounds) else None,
            "adjustments": adjustments,
            "decks": decks,
        }
    )


def _lineup(table: StoredTable) -> dict[str, Any]:
    room, members = table.room, {}
    for seat in table.seats:
        people = room.members(seat)
        usual = usual_members([p.name for p in people], [p.name for p in people if p.away])
        if (sat := [person.name for person in table.people_at(seat)]) != usual:
            members[seat.name] = sat
    narrator, person = table.narrator.name, table.narrated_by.name
    alone = table.people_at(table.narrator) == [table.narrated_by] and person == narrator
    return {
        "narrator": narrator,
        "narrated_by": None if alone else person,
        "lineup": None if len(table.seats) == len(room.seats) else [s.name for s in table.seats],
        "members": members,
    }


def _play(table: StoredTable) -> dict[str, Any]:
    round_, played = table.round, table.played
    votes = {seat.name: table.votes[seat.pk] for seat in table.seats if seat.pk in table.votes}
    keys = {
        "cards": round_.cards,
        "laid": played.laid,
        "votes": played.votes,
        "abstained": [seat for seat, vote in votes.items() if vote.place is None],
        "by_phone": [seat for seat, vote in votes.items() if vote.by_phone],
        "hints": round_.hints,
        "note": round_.note,
        "announced_at": round_.announced_at,
    }
    if round_.revealed:
        return keys | {
            "void": round_.void,
            "keeps_turn": round_.keeps_turn,
            "revealed_at": round_.revealed_at,
        }
    # `played` counts an unopposed claim as ownership, but it must stay a claim.
    entered = {
        seat.name: sorted(place for place, row in table.at.items() if row.seat_id == seat.pk)
        for seat in table.seats
    }
    return keys | {
        "phase": str(round_.phase),
        "laid": {seat: places for seat, places in entered.items() if places},
        "laid_no_card": [seat.name for seat in table.seats if seat.pk in round_.laid_no_card],
        "claims": {s.name: table.claims[s.pk] for s in table.seats if s.pk in table.claims},
    }


def _table(table: StoredTable, ids: dict[int, int]) -> list[dict[str, Any]]:
    room, round_ = table.room, table.round
    scored = round_.revealed and not round_.void
    # In a scored round, a place that drew a vote and has no owner is a decoy without saying so.
    implied = set(table.played.votes.values()) if scored else set()
    cards: list[dict[str, Any]] = []
    for row in table.laid:
        known = {
            "seat": room.seats[row.seat_id].name if row.seat_id and not row.place else None,
            "card": ids.get(row.card_id or 0),
            "decoy": row.decoy and row.place not in implied,
            "laid_by": room.people[row.laid_by_id].name if row.laid_by_id else None,
            "note": row.note,
        }
        if any(known.values()):
            cards.append({"place": row.place} | known)
    return sorted(cards, key=lambda card: (card["place"] or 0, card["card"] or 0))


def _move(move: DealerMove, table: StoredTable, ids: dict[int, int]) -> dict[str, Any]:
    return {
        "kind": move.kind,
        "person": table.room.people[move.person_id].name if move.person_id else None,
        "cards": [ids[pk] for pk in move.cards if pk in ids],
    }
