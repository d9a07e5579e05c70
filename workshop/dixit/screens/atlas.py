"""Which cards people chose for which archetypes, across all of a teacher's sessions."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from django.contrib.auth.models import User
from django.db.models import Aggregate, Case, Count, F, Q, QuerySet, TextField, When

from games.astrology.vocabulary import ARCHETYPES
from workshop.astrology.clues import Chip, name_of, term_groups
from workshop.astrology.texts import Texts
from workshop.core.words import Word, gathered
from workshop.decks import pictures
from workshop.groups.course import archetypes_of
from workshop.groups.exercises import HeldExercise, by_archetype
from workshop.models import Card, LaidCard, Round, Session
from workshop.models.discussion import Line
from workshop.models.dixit import COUNTED

FAVOURITES = 3
ON_A_PLATE = 5  # cards
MOST_WORDS = 12
# Votes only part cards that were chosen equally often, and counting all would triple a page's time.
ROUNDS_OF_VOTES = 300
BY_THE_NARRATOR = Q(seat=F("round__narrator"))


@dataclass(frozen=True)
class Scope:
    """A scope picks the sessions that the atlas draws on."""

    owner: User
    group: str = ""
    since: date | None = None
    until: date | None = None

    @property
    def sessions(self) -> QuerySet[Session]:
        wanted = {
            "workshop__group__name": self.group,
            "created_at__date__gte": self.since,
            "created_at__date__lte": self.until,
        }
        own = Session.objects.filter(owner=self.owner, practice=False, sample=False)
        return own.filter(**{name: value for name, value in wanted.items() if value})

    @property
    def rounds(self) -> QuerySet[Round]:
        """The rounds in scope that were revealed and not voided."""
        return Round.objects.filter(COUNTED, session__in=self.sessions).order_by()


def chosen_in(rounds: QuerySet[Round]) -> QuerySet[LaidCard]:
    """Find the cards that people chose. A decoy counts only if a Narrator's partner added it."""
    by_teams = rounds.filter(narrator__team=True)
    laid = LaidCard.objects.filter(
        Q(decoy=False) | Q(round__in=by_teams), round__in=rounds, card__isnull=False
    )
    return laid.exclude(seat=None, round__in=rounds.filter(session__rules__open_spread__gt=0))


def votes_in(rounds: QuerySet[Round]) -> QuerySet[LaidCard]:
    """Give each chosen card once for each vote that it drew, in the latest of the rounds."""
    latest = list(rounds.order_by("-pk").values_list("pk", flat=True)[:ROUNDS_OF_VOTES])
    return chosen_in(Round.objects.filter(pk__in=latest)).filter(round__votes__place=F("place"))


def shown_words(rounds: QuerySet[Round]) -> QuerySet[Line]:
    """Find the phones' words that the teacher picked, and no others: an atlas is projected."""
    return Line.objects.filter(round__in=rounds, place=None, shown=True)


class Listed(Aggregate):
    """This aggregate joins ids by commas, since fetching a row a card takes twice as long."""

    function = "GROUP_CONCAT"
    output_field = TextField()

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        return self.as_sql(
            compiler, connection, template="STRING_AGG((%(expressions)s)::text, ',')"
        )


class AtlasCard(NamedTuple):
    id: int
    name: str
    picture: str

    @property
    def thumb(self) -> str:
        return pictures.url_of(self.picture, "thumb")

    @property
    def large(self) -> str:
        return pictures.url_of(self.picture, "phone")


class Chosen(NamedTuple):
    card: AtlasCard
    times: int
    by_narrators: int = 0


def best_of(ranked: list[Chosen], count: int) -> list[Chosen]:
    """Take the first of the cards, making room for a Narrator's if there is none among them."""
    narrators = next((each for each in ranked if each.by_narrators), None)
    best = ranked[:count]
    return best if narrators is None or narrators in best else [*best[:-1], narrators]


class AtlasEntry(NamedTuple):
    archetype: Chip
    rounds: int
    favourites: list[Chosen]


class Plate(NamedTuple):
    """A plate is an archetype as it is projected or printed."""

    entry: AtlasEntry
    keywords: str
    words: list[Word]


class Atlas:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope

    @cached_property
    def cards(self) -> dict[int, AtlasCard]:
        """The teacher's cards by id. One picture is one card, in however many decks it is."""
        first: dict[str, AtlasCard] = {}
        own = Card.objects.filter(deck__owner=self.scope.owner)
        rows = own.order_by("removed", "deck__removed", "pk")
        return {
            pk: first.setdefault(picture, AtlasCard(pk, name, picture))
            for pk, name, picture in rows.values_list("pk", "name", "picture")
        }

    def contents(self, favourites: int = FAVOURITES) -> list[tuple[str, list[AtlasEntry]]]:
        """List every archetype, with the cards that were chosen for it most."""
        archetypes = archetypes_of(self.scope.rounds)
        rounds = Counter(term for terms in archetypes.values() for term in terms)
        laid = chosen_in(self.scope.rounds).values_list("round")
        narrators = Case(When(BY_THE_NARRATOR, then="card"))
        rows = list(laid.annotate(ids=Listed("card"), told=Listed(narrators)))
        votes = votes_in(self.scope.rounds).values_list("round").annotate(ids=Listed("card"))
        counts = [
            self._by_term(((pk, ids) for pk, ids, _ in rows), archetypes),
            self._by_term(((pk, told) for pk, _, told in rows if told), archetypes),
            self._by_term(votes, archetypes),
        ]

        def entry(chip: Chip) -> AtlasEntry:
            laid = self._ranked(*(each.get(chip.id, Counter()) for each in counts))
            ranked = self._with_picks(laid, chip.id)
            return AtlasEntry(chip, rounds[chip.id], best_of(ranked, favourites))

        return [(label, [entry(chip) for chip in chips]) for label, chips in term_groups()[:3]]

    def _by_term(
        self, cards: Iterable[tuple[int, str]], archetypes: Mapping[int, Iterable[str]]
    ) -> dict[str, Counter[AtlasCard]]:
        """Count each round's listed cards under the archetypes that its clue named."""
        ids: dict[str, list[str]] = defaultdict(list)
        for round_id, listed in cards:
            for term in archetypes.get(round_id, ()):
                ids[term].append(listed)
        counted = {term: Counter(",".join(lists).split(",")) for term, lists in ids.items()}
        return {
            term: self._by_picture((int(pk), times) for pk, times in each.items())
            for term, each in counted.items()
        }

    def plates(self, wanted: str = "") -> list[Plate]:
        """List a plate for each archetype that has been played, and for the one that is wanted."""
        said = defaultdict(list, {term: self.words_answered(term) for term in self.exercises})
        archetypes = archetypes_of(self.scope.rounds)
        for pk, text in shown_words(self.scope.rounds).values_list("round", "text"):
            for term in archetypes[pk]:
                said[term].append(Word(text))
        texts = Texts(self.scope.owner.pk)
        everything = (entry for _, entries in self.contents(ON_A_PLATE) for entry in entries)
        played = [e for e in everything if e.rounds or e.favourites or said[e.archetype.id]]
        if wanted in ARCHETYPES and all(entry.archetype.id != wanted for entry in played):
            chip, rounds = Chip(wanted, name_of(wanted)), self.rounds_about(wanted).count()
            played.append(AtlasEntry(chip, rounds, best_of(self.chosen_for(wanted), ON_A_PLATE)))
        return [
            Plate(e, str(texts[e.archetype.id]), gathered(said[e.archetype.id])[:MOST_WORDS])
            for e in played
        ]

    def rounds_about(self, archetype: str) -> QuerySet[Round]:
        # SQLite cannot look inside a JSON list, and an id in its quotes is found as surely.
        return self.scope.rounds.filter(clue__archetypes__icontains=f'"{archetype}"')

    def copies_of(self, card: AtlasCard) -> list[int]:
        return [pk for pk, copy in self.cards.items() if copy == card]

    def rounds_with(self, card: AtlasCard) -> QuerySet[Round]:
        laid = chosen_in(self.scope.rounds).filter(card__in=self.copies_of(card))
        return self.scope.rounds.filter(pk__in=laid.values("round"))

    def chosen_for(self, archetype: str) -> list[Chosen]:
        """List the cards that were laid for an archetype in games, or picked in exercises."""
        return self._with_picks(self.chosen(self.rounds_about(archetype)), archetype)

    @cached_property
    def exercises(self) -> dict[str, list[HeldExercise]]:
        return by_archetype(self.scope.sessions)

    def picks(self, archetype: str) -> Counter[AtlasCard]:
        offered = (card for each in self.exercises.get(archetype, ()) for card in each.cards)
        return self._by_picture((card.card_id, card.picks) for card in offered if card.picks)

    def words_answered(self, archetype: str) -> list[Word]:
        """List the words that the teacher picked in questions about an archetype."""
        asked = (each for each in self.exercises.get(archetype, ()) if each.wants_words)
        return [Word(answer.text) for each in asked for answer in each.answers if answer.shown]

    def _with_picks(self, laid: list[Chosen], archetype: str) -> list[Chosen]:
        picks = self.picks(archetype)
        both = [each._replace(times=each.times + picks.pop(each.card, 0)) for each in laid]
        both += [Chosen(card, times) for card, times in picks.items()]
        return sorted(both, key=lambda each: -each.times)

    def chosen(self, rounds: QuerySet[Round]) -> list[Chosen]:
        """List the cards of those rounds, the most often chosen first."""
        counts = (
            chosen_in(rounds)
            .values("card")
            .annotate(times=Count("pk"), told=Count("pk", filter=BY_THE_NARRATOR))
            .values_list("card", "times", "told")
        )
        return self._ranked(
            self._by_picture((pk, times) for pk, times, _ in counts),
            self._by_picture((pk, by_narrators) for pk, _, by_narrators in counts),
            self._by_picture(votes_in(rounds).values_list("card").annotate(Count("pk"))),
        )

    def _by_picture(self, counts: Iterable[tuple[int, int]]) -> Counter[AtlasCard]:
        merged: Counter[AtlasCard] = Counter()
        for pk, count in counts:
            merged[self.cards[pk]] += count
        return merged

    @staticmethod
    def _ranked(
        times: Counter[AtlasCard], by_narrators: Counter[AtlasCard], votes: Counter[AtlasCard]
    ) -> list[Chosen]:
        cards = sorted(times, key=lambda c: (-times[c], -by_narrators[c], -votes[c], c.id))
        return [Chosen(card, times[card], by_narrators[card]) for card in cards]


def archetype_counts(rounds: QuerySet[Round], picked: Counter[str]) -> list[tuple[Chip, int]]:
    """Count how many of the rounds named each archetype, with its picks, the most first."""
    counts = Counter(term for terms in archetypes_of(rounds).values() for term in terms)
    ranked = sorted((counts + picked).items(), key=lambda item: (-item[1], item[0]))
    return [(Chip(term, name_of(term)), count) for term, count in ranked]
