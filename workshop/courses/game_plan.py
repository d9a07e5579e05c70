"""The game that a workshop will play: as its plan says, or else like the group's last."""

from dataclasses import replace
from typing import Any, NamedTuple

from django.utils.translation import get_language, get_supported_language_variant

from games.dixit.rules import Rules
from games.dixit.teams import SOLO_HAND, TEAM_HAND
from workshop.dixit.actions.length import NO_LENGTH, length_of
from workshop.dixit.screens.lobby import Shortage, shortage
from workshop.groups.state import last_game_of
from workshop.models import Card, Deck
from workshop.models.courses import Workshop


class GamePlan(NamedTuple):
    rules: Rules  # with no length if the game lasts until the planned clues are played
    own_hands: bool  # the teacher chose their size for this workshop
    for_teams: bool | None  # whether the hands are those of an earlier game in teams
    decks: list[Deck]
    language: str
    clues: int

    @property
    def plays_the_plan(self) -> bool:
        return bool(self.clues) and length_of(self.rules) == NO_LENGTH

    def rules_for(self, people: int, seats: int) -> Rules:
        """Give the rules for a class of this size, with hands that the cards go round for."""
        rules, in_teams = self.rules, seats < people
        if length_of(rules) == NO_LENGTH:
            rules = replace(rules, rounds=self.clues or None)
            rules = rules if self.clues else replace(rules, target=Rules().target)
        if self.own_hands:
            return rules
        if self.for_teams != in_teams:
            shared = rules.one_hand_a_team and self.for_teams is None
            size = TEAM_HAND if in_teams else SOLO_HAND
            rules = replace(rules, hand_size=size, one_hand_a_team=shared)
        if (short := self._shortage(rules, people, seats)) and short.offers:
            hands = short.offers[0]
            rules = replace(rules, hand_size=hands.size, one_hand_a_team=hands.one_a_team)
        return rules

    def summary(self, people: int, seats: int) -> dict[str, object]:
        """Build the context for courses/parts.html#game."""
        rules = self.rules_for(people, seats)
        return {
            "rules": rules,
            "plays_the_plan": self.plays_the_plan,
            "decks": self.decks,
            "people": people,
            "shortage": self._shortage(rules, people, seats),
        }

    def _shortage(self, rules: Rules, people: int, seats: int) -> Shortage | None:
        dealt = Card.objects.filter(deck__in=self.decks, removed=False)
        return shortage(rules, rules.box if rules.from_a_box else dealt.count(), people, seats)


def game_plan_of(workshop: Workshop) -> GamePlan:
    theme: dict[str, Any] = {"theme": workshop.theme or None}
    clues = workshop.clues.count()
    if (chosen := workshop.rules) is not None:
        hand = chosen.get("hand_size")
        rules = Rules(**chosen | theme | {"hand_size": hand or SOLO_HAND})
        decks = list(workshop.decks.filter(removed=False))
        return GamePlan(rules, bool(hand), None, decks, workshop.language or _language(), clues)
    if (last := last_game_of(workshop.group)) is None:
        return GamePlan(Rules(**theme, **NO_LENGTH), False, None, [], _language(), clues)
    rules = Rules(**last.rules | theme | (NO_LENGTH if clues or last.plays_the_plan else {}))
    in_teams, decks = last.seats.filter(team=True).exists(), list(last.decks.filter(removed=False))
    return GamePlan(rules, False, in_teams, decks, last.language, clues)


def language_of(workshop: Workshop) -> str:
    """Give the language that the workshop was held in, or will be."""
    session = workshop.first_session
    return session.language if session else game_plan_of(workshop).language


def _language() -> str:
    return get_supported_language_variant(get_language())
