from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from games.refusal import Refusal
from workshop.core.refusals import explain
from workshop.decks import actions as decks
from workshop.decks import intake
from workshop.decks.bundles import BundledFile, entries_in, files_in
from workshop.management.base import TeacherCommand

Added = dict[str, list[str]]
Found = dict[str, Any]


class PartlyRefused(Refusal):
    """Some files of a folder or a zip were refused, and the rest were kept."""

    def __init__(self, refusals: list[Refusal], kept: Added) -> None:
        super().__init__("%(reasons)s", reasons="\n".join(map(explain, refusals)))
        self.kept = kept


class Command(TeacherCommand):
    help = "Add pictures to a deck, or find its cards in photos."

    def add_arguments(self, parser: CommandParser) -> None:
        verbs = parser.add_subparsers(dest="verb", required=True)
        add = verbs.add_parser("add", help="add images, folders or zips; makes the deck if need be")
        find = verbs.add_parser("find", help="name the deck's cards in photos, and read the kit")
        for verb, given in ((add, "PATH"), (find, "PHOTO")):
            verb.add_argument("name", metavar="NAME", help="the deck")
            verb.add_argument("paths", metavar=given, nargs="+", type=Path)
            self.add_json_argument(verb)
            self.add_teacher_argument(verb)
        add.add_argument("--split", action="store_true", help="cut several cards from each photo")

    def handle(self, *args: Any, verb: str, paths: list[Path], **options: Any) -> None:
        if verb == "add":
            self.answer_each(paths, self.add, added_in_words)
        else:
            self.answer_each(paths, self.find, found_in_words)

    def add(self, path: Path) -> Added:
        kept: Added = {"added": [], "duplicates": []}
        refusals: list[Refusal] = []
        for file in files_in(path):
            with noting(refusals), entries_in(file) as entries:
                for entry in entries:
                    with noting(refusals):
                        self.add_entry(entry, kept)
        if refusals:
            if any(kept.values()) and not self.options["json"]:
                self.stdout.write(added_in_words(path, kept))
            raise PartlyRefused(refusals, kept)
        return kept

    def add_entry(self, entry: BundledFile, kept: Added) -> None:
        known_as: Sequence[str] = ()
        if self.options["split"]:
            cuttings = intake.split(entry)
        else:
            cuttings, known_as = [(entry.card_name, entry.read(intake.CARD_SIDE))], entry.known_as
        deck = decks.find_or_create_deck(self.teacher, self.options["name"])
        for cutting in cuttings:
            outcome = intake.add_picture(deck, *cutting, known_as=known_as)
            if outcome.duplicate:
                kept["duplicates"].append(outcome.name)
            else:
                kept["added"].append(outcome.card.name)

    def find(self, path: Path) -> Found:
        from workshop.dixit.layout import Layout, survey

        deck = decks.find_deck(self.teacher, self.options["name"])
        if deck is None:
            raise Refusal(
                "There is no deck called %(name)s. Make it with: astrodixit deck add",
                name=self.options["name"],
            )
        cards = deck.kept_cards.in_bulk()
        found = survey(cards.values(), path, str(path))
        names = [cards[mark.card].name if mark.card else None for mark in found.marks]
        if not found.markers:
            return {"cards": names if any(names) else []}
        layout = Layout(found.markers)
        tokens = layout.tokens_on(found.marks)
        return {
            "cards": names,
            "votes": beyond_doubt((card.pawn, card.number) for card in layout.voting_cards),
            "owners": beyond_doubt((t.pawn, t.places[0] if t.clearly else None) for t in tokens),
        }

    def error_line(self, refusal: Refusal) -> Mapping[str, Any]:
        kept = refusal.kept if isinstance(refusal, PartlyRefused) else {}
        return {**kept, **super().error_line(refusal)}


@contextmanager
def noting(refusals: list[Refusal]) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        refusals.append(refusal)


def beyond_doubt(pieces: Iterable[tuple[int, int | None]]) -> dict[str, int]:
    """Return the place of each pawn whose pieces point to just one place."""
    seen = set(pieces)
    counts = Counter(pawn for pawn, _ in seen)
    places = {pawn: place for pawn, place in seen if place and counts[pawn] == 1}
    return {str(pawn): places[pawn] for pawn in sorted(places)}


def added_in_words(path: Path, kept: Added) -> str:
    line = f"{path}: {len(kept['added'])} added"
    if kept["duplicates"]:
        line += f"; already in the deck: {', '.join(kept['duplicates'])}"
    return line


def found_in_words(path: Path, found: Found) -> str:
    places = [f"{place:>4}  {name or '?'}" for place, name in enumerate(found["cards"], 1)]
    for kind in ("votes", "owners"):
        if pieces := found.get(kind):
            places.append(f"{kind}: " + ", ".join(f"pawn {p} on {n}" for p, n in pieces.items()))
    return "\n".join([f"{path}:", *places]) if places else f"{path}: no card of this deck"
