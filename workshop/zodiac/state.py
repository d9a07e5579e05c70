"""A Zodiac session's facts, read once, in a snapshot or an action, and handed to the rules."""

from functools import cached_property

from games.zodiac.hand import Hand
from games.zodiac.match import Match, next_dealer, score_match
from games.zodiac.rules import MIN_PLAYERS, TableOptions
from games.zodiac.scoring import Outcome
from workshop.core.room import FirstNameRoom, Room
from workshop.models import Person, Seat, Session
from workshop.models.zodiac import Did, ZodiacHand, ZodiacStep


class ZodiacGame:
    """Players are seats' ids. Each part is read when first asked for."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.rules = TableOptions(**session.rules)

    @cached_property
    def hands(self) -> list[ZodiacHand]:
        return list(ZodiacHand.objects.filter(session=self.session))

    @cached_property
    def room(self) -> Room:
        return FirstNameRoom(self.session)

    @property
    def latest(self) -> ZodiacHand | None:
        return self.hands[-1] if self.hands else None

    @cached_property
    def table(self) -> Hand | None:
        """The latest hand's cards, if the app dealt them and the hand stands."""
        hand = self.latest
        return hand.replay(self.rules) if hand and hand.deck and not hand.void else None

    @property
    def in_play(self) -> Hand | None:
        playing = self.latest and self.latest.open and not self.session.ended
        return self.table if playing else None

    @cached_property
    def counted(self) -> dict[int, Outcome]:
        """How each finished hand ended, by its number. A void hand does not count."""
        return {h.number: outcome for h in self.hands if not h.void and (outcome := h.outcome)}

    @cached_property
    def match(self) -> Match:
        seats, outcomes = list(self.room.seats), self.counted.values()
        withdrawn = set(seats) - {seat.pk for seat in self.room.remaining}
        return score_match(self.rules, seats, outcomes, self.session.ended, withdrawn)

    @property
    def winners(self) -> list[int]:
        """Nobody has won while a hand is being played."""
        return [] if self.in_play else self.match.winners

    @property
    def over(self) -> bool:
        return self.session.ended or bool(self.winners)

    @property
    def reached_early(self) -> tuple[Seat, int] | None:
        """Who first reached the target, and in which hand, if play went on after it."""
        last = max((hand.number for hand in self.hands if not hand.void), default=0)
        for number, totals in zip(self.counted, self.match.track, strict=True):
            for seat in self.room.remaining:
                if number < last and totals[seat.pk] >= self.rules.target:
                    return seat, number
        return None

    @property
    def last_step(self) -> ZodiacStep | None:
        """What Undo takes back. An imported game has no steps, and is undone from its end."""
        steps = ZodiacStep.objects.filter(session=self.session).select_related("hand")
        if step := steps.last():
            return step
        if self.session.ended:
            return ZodiacStep(did=Did.END)
        if (hand := self.latest) and not hand.deck:
            return ZodiacStep(did=Did.CORRECT if hand.reports[1:] else Did.SCORE, hand=hand)
        return None

    @property
    def next_number(self) -> int:
        return len(self.hands) + 1

    @property
    def next_lineup(self) -> list[int]:
        """The computer stands in for whoever is away, but it cannot hold real cards."""
        seats = self.room.remaining if self.rules.dealt else self.room.playing
        return [seat.pk for seat in seats]

    @property
    def may_start_hand(self) -> bool:
        return len(self.next_lineup) >= MIN_PLAYERS and not (self.in_play or self.over)

    @property
    def next_dealer(self) -> int:
        last = next((hand.dealer_id for hand in reversed(self.hands) if not hand.void), None)
        lineup = self.next_lineup
        return next_dealer([pk for pk in self.room.seats if pk in lineup or pk == last], last)

    def holds_cards(self, person: Person) -> bool:
        """Also in a hand that was broken off, since that can go on."""
        hand = self.latest
        return bool(hand and hand.deck and not hand.reports and person.seat_id in hand.lineup)

    def computer_plays(self, seat: Seat) -> bool:
        return self.rules.dealt and all(p.computer or p.away for p in self.room.members(seat))

    @property
    def without_phones(self) -> list[int]:
        """The seats that play on the facilitator's device, passing it round."""
        return [
            seat.pk
            for seat in self.room.seats.values()
            if not self.computer_plays(seat) and not any(p.phone for p in self.room.members(seat))
        ]
