"""The ORM classes. They hold facts; scores and hands are derived from those."""

from workshop.models import access, births, chat, courses, discussion, letterhead, steps, zodiac
from workshop.models.decks import Card, Deck
from workshop.models.dixit import Adjustment, Claim, DealerMove, LaidCard, Phase, Round, Step, Vote
from workshop.models.keywords import CheckedText, Keywords
from workshop.models.sessions import Person, Seat, Session
