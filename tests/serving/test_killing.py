"""Whatever the server has acknowledged survives its sudden death."""

import json
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

from tests.servers import Visitor, wait_until

NAMES = ["Ala", "Bożena", "Czesław", "Dorota", "Eryk"]
KILLS = 25


def narrator_of(number):
    return NAMES[(number - 1) % len(NAMES)]


def place_of(name):
    return NAMES.index(name) + 1


def votes_in(number):
    chance = random.Random(number)
    return {
        name: chance.choice([place_of(other) for other in NAMES if other != name])
        for name in NAMES
        if name != narrator_of(number)
    }


class Table:
    """Plays until the server dies, and then goes on from the start of the same round."""

    def __init__(self, server, code):
        self.code, self.number = code, 1
        self.facilitator = server.facilitator()
        self.phones = {name: Visitor(server.port) for name in NAMES}
        self.votes = set()  # those that were acknowledged
        for name, phone in self.phones.items():
            phone.get(f"/play/{code}/")
            assert phone.post(f"/play/{code}/seat/", {"person": place_of(name)}).status == 200

    def play(self):
        with ThreadPoolExecutor(len(NAMES)) as phones:
            while True:
                self.tap("open")
                self.tap("clue", clue="Mars w Byku")
                list(phones.map(self.take_part, NAMES))
                self.tap("reveal")
                self.number += 1

    def tap(self, action, **fields):
        answer = self.facilitator.post(
            f"/console/{self.code}/round/{self.number}/{action}/", fields
        )
        assert answer.status == 200, answer.text

    def take_part(self, name):
        """The reveal turns these claims into owners, which takes it several writes."""
        path, phone = f"/play/{self.code}/round/{self.number}", self.phones[name]
        phone.post(f"{path}/claim/", {"card": place_of(name)})
        place = votes_in(self.number).get(name)
        if place and phone.post(f"{path}/vote/", {"card": place}).status == 200:
            self.votes.add((self.number, name, place))

    def check(self):
        record = json.loads(self.facilitator.get(f"/export/{self.code}/json/").body)
        revealed = record["rounds"]
        rounds = [*revealed, record.get("open_round") or {}]
        stored = {
            (number, name, place)
            for number, round_ in enumerate(rounds, start=1)
            for name, place in round_.get("votes", {}).items()
        }
        assert stored >= self.votes
        # The last reveal may have been stored without being acknowledged.
        assert len(revealed) in (self.number - 1, self.number)
        for number, round_ in enumerate(revealed, start=1):
            assert round_["votes"] == votes_in(number)
            assert round_["laid"] == {name: [place_of(name)] for name in NAMES}
        assert not any(rounds[-1].get("laid", {}).values())


def test_no_acknowledged_vote_is_lost_and_no_round_is_half_scored(installation):
    code = installation.start_game(NAMES)
    chance = random.Random(1)
    with installation.server() as server:
        table = Table(server, code)
        for _ in range(KILLS):
            # Counted from a new vote, so that a slow computer also dies in mid-play.
            killer = threading.Thread(
                target=kill_soon, args=[server, table, chance.uniform(0, 0.2)]
            )
            killer.start()
            try:
                table.play()
            except (OSError, HTTPException):
                killer.join()
            server.start()
            table.check()
    assert len(table.votes) >= KILLS


def kill_soon(server, table, seconds):
    acknowledged = len(table.votes)
    wait_until(lambda: len(table.votes) > acknowledged, "a vote")
    time.sleep(seconds)
    server.kill()
