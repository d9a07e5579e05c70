"""The PDF handout: for each session its theme, its clues and then its scores."""

import io
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from django.utils import formats, timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.astrology.vocabulary import TERMS
from workshop.astrology.glyphs import glyph_files
from workshop.astrology.meanings import TermMeaning, dignities_of, part_of, reading_of
from workshop.astrology.texts import Texts
from workshop.core.first_names import room_names
from workshop.decks import pictures
from workshop.decks.faces import Face, faces_of
from workshop.decks.photos.reading import shrink
from workshop.groups.plan_words import Letter, from_plan
from workshop.records.bidi import isolated, listed
from workshop.records.class_handout import gathered, table_name
from workshop.records.exercises import sections_of
from workshop.records.game import Handout, Recorded, Section
from workshop.records.race import line_of
from workshop.records.record import Record, Renaming
from workshop.records.stationery import Stationery, next_meeting

# Well under the 10 MB that an e-mail can carry.
BUDGET = 8_500_000
# What a card or a table's row costs, with and without the tags that screen readers follow.
TAGGED_BYTES, PLAIN_BYTES = 1100, 180
MOST_TAGGED = 2000


@dataclass(frozen=True)
class Contents:
    """These are the optional parts of a lesson's handout."""

    scores: bool = True
    all_lines: bool = False  # also those that the facilitator did not pick for the board


def as_pdf(games: Sequence[Recorded], owner_id: int, contents: Contents) -> bytes:
    at_tables = [name for each in games if each.table_number for name in each.record.people]
    data = handout_data([_by_first_names(each, at_tables) for each in games], owner_id, contents)
    sections = [section for session in data["sessions"] for section in session["sections"]]
    shown = {figure["picture"] for section in sections for figure in section["figures"]}
    items = sum(map(_items, sections))
    tagged = items <= MOST_TAGGED
    room = max(BUDGET - items * (TAGGED_BYTES if tagged else PLAIN_BYTES), BUDGET // 8)
    files = _small_enough(owner_id, shown, room) | glyph_files(TERMS)
    return Stationery(owner_id).typeset("handout.typ", data, files, tagged=tagged)


def handout_data(games: Sequence[Recorded], owner_id: int, contents: Contents) -> dict[str, Any]:
    texts = Texts(owner_id)
    parts = gathered(games)
    games = [recorded for recorded, _played in parts]
    handouts = [_with_exercises(*part) for part in parts]
    return {
        "words": _words(),
        "sessions": [
            {
                **_banner(recorded, handout),
                "opening": _opening(handout, texts),
                "sections": [
                    _section(section, contents)
                    | {"meaning": _meaning(section, recorded, handout, texts)}
                    for section in handout.sections
                ],
                "letter": _letter(recorded.letter),
                "scores": _scores(recorded, handout, contents),
            }
            for recorded, handout in zip(games, handouts, strict=True)
        ],
    }


def _with_exercises(recorded: Recorded, handout: Handout) -> Handout:
    """Put the workshop's exercises on either side of a game's rounds."""
    if (rules := handout.clue_rules) is None:
        return handout
    before, after = (
        sections_of([each for each in recorded.exercises if each.after_the_game == side], rules)
        for side in (False, True)
    )
    return replace(handout, sections=[*before, *handout.sections, *after])


def _by_first_names(recorded: Recorded, at_tables: Sequence[str]) -> Recorded:
    record = recorded.record
    people, seats = room_names(record.seats)
    renamed = record.model_validate(record.model_dump(), context=Renaming({**seats, **people}))
    # A hall has the class's exercises, and none of its people.
    called = people or room_names({name: [name] for name in at_tables}).people
    exercises = [
        each.reworded(lambda answer: answer._replace(name=called.get(answer.name, answer.name)))
        for each in recorded.exercises
    ]
    return replace(recorded, record=renamed, exercises=exercises)


def _members(record: Record) -> dict[str, str]:
    """List the people of each team whose name does not."""
    unlisted = (team for team in record.teams if team.name != " + ".join(team.members))
    return {team.name: listed(team.members) for team in unlisted if team.members}


def _items(section: dict[str, Any]) -> int:
    rows = section["table"]["rows"] if section["table"] else ()
    return len(section["figures"]) + len(rows) + len(section["lines"])


def _words() -> dict[str, str]:
    return {
        "standings": _("Standings"),
        "race": _("Score race"),
        "theme": _("Theme"),
        "archetypes": _("The symbols in this session"),
        "said": _("What the group said"),
        "appendix": _("Appendix: the scores"),
        "homework": _("Homework"),
        "closing": _("Thank you for today"),
    }


def _banner(recorded: Recorded, handout: Handout) -> dict[str, Any]:
    record = recorded.record
    day = record.started_at and formats.date_format(timezone.localdate(record.started_at), "j E Y")
    about = [text for text in (record.group, day) if text]
    teams = [f"{isolated(team)}: {members}" for team, members in _members(record).items()]
    banner = {"game": handout.game, "title": record.title, "about": about}
    table = recorded.table_number and table_name(recorded)
    return banner | {"teams": [*handout.tables, *teams], "table": table}


def _letter(letter: Letter) -> dict[str, object]:
    return {
        "introduction": letter.introduction,
        "closing_note": letter.closing_note,
        "assignment": from_plan(letter.assignment),
        "next_meeting": next_meeting(letter.next_date),
    }


def _opening(handout: Handout, texts: Texts) -> dict[str, Any] | None:
    """Build the opening: the theme at length, and the keywords of each other term named."""
    if not (rules := handout.clue_rules):
        return None
    named = {term for section in handout.sections for term in section.glyphs} - {rules.theme}
    theme = part_of(rules.theme, texts, rules) if rules.theme else None
    lore = [(label, text) for label, text in theme.lore if text] if theme else []
    return {
        "theme": theme and _part(theme) | {"lore": lore},
        "terms": [_part(part_of(term, texts, rules)) for term in TERMS if term in named],
    }


def _part(part: TermMeaning) -> dict[str, Any]:
    return {"id": part.id, "name": part.name, "facts": part.facts, "keywords": part.keywords}


def _section(section: Section, contents: Contents) -> dict[str, Any]:
    data: dict[str, Any] = asdict(replace(section, clue=None)) | {
        "heading": from_plan(section.heading)
    }
    for kind in ("words", "lines"):
        data[kind] = [quote for quote in data[kind] if quote["picked"] or contents.all_lines]
    return data


def _meaning(
    section: Section, recorded: Recorded, handout: Handout, texts: Texts
) -> dict[str, Any] | None:
    asked = from_plan(recorded.own_questions.get(section.number, ""))
    if not section.clue:
        return {"reading": [], "question": asked, "dignities": []} if asked else None
    read = reading_of(section.clue, texts)
    dignities = dignities_of(section.clue, handout.clue_rules)
    return {
        "reading": [read.plain, read.reading],
        "question": asked or read.question,
        "dignities": [f"{dignity}. {dignity.explanation}" for dignity in dignities],
    }


def _scores(recorded: Recorded, handout: Handout, contents: Contents) -> dict[str, Any] | None:
    if handout.tables or (handout.clue_rules and not contents.scores):
        return None
    record, winners, race = recorded.record, recorded.score.winners, recorded.race
    members = _members(record)
    won = ngettext("Winner: %(names)s", "Winners: %(names)s", len(winners))
    return {
        "facts": handout.facts,
        "won": won % {"names": listed(winners)} if winners else "",
        "step": handout.step,
        "steps": list(race),
        "standings": [
            {
                "place": place,
                "seat": seat,
                "members": _("has left") if seat in recorded.withdrawn else members.get(seat, ""),
                "total": total,
                "winner": seat in winners,
                "line": line_of(record, seat),
                "track": [totals[seat] for totals in race.values()],
            }
            for place, seat, total in recorded.standings
        ],
    }


def _small_enough(owner_id: int, shown: Collection[str], room: int) -> dict[str, Face]:
    """Pick the sharpest copies that fit. A PDF holds each once, however often it is shown."""
    faces = faces_of(owner_id, shown, "phone")
    sound = [picture for picture, face in faces.items() if isinstance(face, Path)]
    for size in ("phone", "thumb"):
        paths = {picture: pictures.path_of(picture, size) for picture in sound}
        if sum(path.stat().st_size for path in paths.values()) <= room:
            return faces | paths
    return faces | {picture: _within(picture, room // len(sound)) for picture in sound}


def _within(picture: str, most_bytes: int) -> bytes:
    image = pictures.load(picture, "thumb")
    while True:
        file = io.BytesIO()
        image.save(file, "JPEG", quality=65, optimize=True)
        if file.tell() <= most_bytes or max(image.size) < 32:
            return file.getvalue()
        image = shrink(image, max(image.size) * 3 // 4)
