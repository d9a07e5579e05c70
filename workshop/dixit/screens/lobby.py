"""What stands between a group and its first round."""

from dataclasses import dataclass
from typing import Any

from django.conf import settings

from games.dixit.rules import MIN_SEATS, Rules
from games.dixit.teams import MOST_WITHOUT_TEAMS, Hands, hands_that_fit
from workshop.dixit.state import DixitGame


@dataclass(frozen=True)
class Shortage:
    cards: int
    needed: int
    short: int
    offers: list[Hands]


def shortage(rules: Rules, cards: int, people: int, seats: int) -> Shortage | None:
    needed = Hands(rules.hand_size, rules.one_hand_a_team).cards_needed(people, seats)
    needed = rules.open_spread or needed
    if needed <= cards:
        return None
    # A dealt hand is on one person's phone, so a team cannot share it.
    fitting = [] if rules.open_spread else hands_that_fit(cards, people, seats)
    offers = [hands for hands in fitting if not (rules.dealt and hands.one_a_team)]
    return Shortage(cards, needed, needed - cards, offers)


def lobby(game: DixitGame) -> dict[str, Any]:
    room, rules = game.room, game.rules
    people = room.everyone_present
    return {
        "too_few": len(room.playing) < MIN_SEATS,
        "propose_teams": len(people) > MOST_WITHOUT_TEAMS and not room.has_teams,
        "shortage": shortage(rules, game.cards_available, len(people), len(room.playing)),
        "without_phone": [person for person in people if rules.dealt and not person.phone],
        "same_wifi_only": rules.dealt and not (settings.HOSTED or game.session.practice),
        "can_start": len(room.playing) >= MIN_SEATS and (rules.from_a_box or not game.cards_short),
    }
