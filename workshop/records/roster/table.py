"""Finding the people in a table of cells."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from games.refusal import Refusal
from workshop.records.roster import words
from workshop.records.roster.words import NAMING, Column

HEADER_WITHIN = 20
LONGEST_CELL = 300


@dataclass(frozen=True)
class Entry:
    name: str
    team: str = ""


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)


def rows_of(lines: Iterable[Iterable[str]]) -> list[Row]:
    rows = (
        Row(number, tuple(words.tidy(cell[:LONGEST_CELL]) for cell in cells))
        for number, cells in enumerate(lines, 1)
    )
    return [row for row in rows if row.filled]


def headings_in(row: Row) -> int:
    """How many headings a row holds, if one of them heads names."""
    columns = [column for cell in row.filled if (column := words.heading(cell))]
    return len(columns) if NAMING.intersection(columns) else 0


def find_header(rows: list[Row]) -> Row | None:
    """The fullest header wins, since a title such as "Participants" reads as one too."""
    header = max(rows[:HEADER_WITHIN], key=headings_in, default=None)
    if header is None or not headings_in(header):
        return None
    below = rows[rows.index(header) + 1 :]
    if below and headings_in(below[0]) == headings_in(header):
        return below[0]
    return header


def read_table(rows: list[Row]) -> list[Entry]:
    header = find_header(rows)
    if header is None:
        body = [row for row in without_title(rows) if not words.is_total(row.text)]
        names, team = _guess_columns(body)
    else:
        _check_nobody_above(header, rows)
        body = [
            row
            for row in rows[rows.index(header) + 1 :]
            if headings_in(row) < headings_in(header) and not words.is_total(row.text)
        ]
        names, team = _headed_columns(header, body)
    if len({row[team] for row in body}) == 1:
        team = None  # One team of everybody is the name of the class.
    entries = _spell_teams_alike([entry for row in body if (entry := _entry(row, names, team))])
    _check_teams_filled_in(entries)
    return entries


def _check_teams_filled_in(entries: list[Entry]) -> None:
    """Merged cells, saved as CSV, name each team only beside its first member."""
    teams = [entry.team for entry in entries if entry.team]
    if 1 < len(teams) == len(set(teams)) < len(entries) and entries[0].team:
        raise Refusal(
            "Is %(name)s in the team above, or playing alone? "
            "Give the team on every member's line.",
            name=next(entry.name for entry in entries if not entry.team)[:60],
        )


def _spell_teams_alike(entries: list[Entry]) -> list[Entry]:
    """Lwy, "lwy" and "LWY." are one team, under its first spelling."""
    spellings: dict[str, str] = {}
    alike = []
    for entry in entries:
        key = unicodedata.normalize("NFKC", entry.team).casefold().rstrip(".,;")
        alike.append(Entry(entry.name, spellings.setdefault(key, entry.team)))
    return alike


def _entry(row: Row, names: list[int], team: int | None) -> Entry | None:
    written = " ".join(row[column] for column in names).strip()
    name = words.bare_name(written)
    if words.could_be_name(name):
        return Entry(name, "" if row[team] in ("-", "–", "—") else row[team])
    others = [cell for column, cell in enumerate(row.cells) if column != team]
    if any(char.isalpha() for cell in others for char in cell):
        raise Refusal(
            "Line %(line)s (“%(text)s”) has no name. Add one, or delete the line.",
            line=row.line,
            text=row.text[:60],
        )
    return None


def _check_nobody_above(header: Row, rows: list[Row]) -> None:
    above = rows[: rows.index(header)]
    if headings_in(header) > 1 or len(above) < 2 or above[-1].line + 1 < header.line:
        return
    if not any(words.is_title(row.text) for row in above):
        raise Refusal(
            "Line %(line)s (“%(text)s”) looks like a heading, but there are names above it. "
            "Move it to the top, or delete it.",
            line=header.line,
            text=header.text[:60],
        )


def _headed_columns(header: Row, body: list[Row]) -> tuple[list[int], int | None]:
    def column(kind: Column) -> int | None:
        found = [
            index
            for index, cell in enumerate(header.cells)
            if words.heading(cell) is kind
            and any(words.could_be_name(r[index]) if kind in NAMING else r[index] for r in body)
        ]
        if len(found) > 1:
            raise Refusal(
                "Two columns could hold the same thing: “%(one)s” and “%(other)s”. "
                "Delete or rename one of them.",
                one=header[found[0]],
                other=header[found[1]],
            )
        return found[0] if found else None

    def first_of(*kinds: Column) -> int | None:
        return next((index for kind in kinds if (index := column(kind)) is not None), None)

    for row in body:
        _check_width(row, header)
    surname = column(Column.SURNAME)
    if surname is None:
        names = [first_of(Column.NAME, Column.FIRST, Column.PERSON)]
    else:
        first = first_of(Column.FIRST, Column.NAME)
        whole = all(row[first].endswith(f" {row[surname]}") for row in body)
        names = [first] if whole else [first, surname]
    return [index for index in names if index is not None], first_of(Column.TEAM, Column.GROUP)


def _check_width(row: Row, header: Row) -> None:
    """An unquoted "Nowak, Anna" would otherwise lose Anna, or make her a team."""
    if any(row.cells[len(header.cells) :]):
        raise Refusal(
            "Line %(line)s (“%(text)s”) has more columns than the heading. "
            "Remove the extra comma or semicolon, or give the column a heading.",
            line=row.line,
            text=row.text[:60],
        )


def without_title(rows: list[Row]) -> list[Row]:
    start = 0
    while start < min(len(rows) - 1, HEADER_WITHIN) and _is_title(rows[start], rows[start + 1 :]):
        start += 1
    return rows[start:]


def _is_numbered(row: Row) -> bool:
    return row.filled[0].rstrip(".)").isdigit() or bool(words.NUMBERING.match(row.filled[0]))


def _is_title(row: Row, below: list[Row]) -> bool:
    if _is_numbered(row):
        return False
    if not any(words.could_be_name(cell) for cell in row.filled):
        return not words.EMAIL.search(row.text)
    if len(below) > 1 and all(_is_numbered(other) for other in below):
        return True
    alone = len(row.filled) == 1
    if alone and ": " in row.text and not any(":" in other.text for other in below):
        return True
    if alone and len(below) > 2 and all(len(other.filled) > 1 for other in below):
        if below[0].line == row.line + 1 and not words.is_title(row.text):
            raise Refusal(
                "Is “%(text)s” a title or a name? Delete that line, or fill in its other columns.",
                text=row.text[:60],
            )
        return True
    if words.is_title(row.text if alone or len(below[-1].filled) == 1 else row.filled[0]):
        return True
    set_apart = below[0].line > row.line + 1 and below[-1].line - below[0].line < len(below)
    if not (alone and set_apart and " " in row.text and len(below) > 1):
        return False
    # "Wtorkowe wieczory" is not spelled as the names below it are.
    if row.text.count(" ") > 3 or (
        row.text.split()[-1].islower() and not any(r.text.split()[-1].islower() for r in below)
    ):
        return True
    raise Refusal(
        "Is “%(text)s” a title or a name? Delete that line, or the empty line after it.",
        text=row.text[:60],
    )


def is_teams(cells: list[str]) -> bool:
    """Teams repeat throughout; surnames repeat only here and there."""
    counts = Counter(cell for cell in cells if cell)
    return bool(counts) and len(counts) * 2 <= counts.total() + 1 and counts.total() > 1


def _is_lopsided(teams: list[str]) -> bool:
    sizes = Counter(filter(None, teams)).values()
    return min(sizes) == 1 and max(sizes) > 2


def _guess_columns(body: list[Row]) -> tuple[list[int], int | None]:
    """Names, perhaps surnames, perhaps teams, in that order; anything else needs headings."""
    unclear = Refusal(
        "It is not clear what each column holds. "
        "Add a first row of headings, such as “First name”, “Surname” and “Team”."
    )
    width = max((len(row.cells) for row in body), default=0)
    columns = {index: [row[index] for row in body] for index in range(width)}
    worded = [index for index in columns if any(map(words.could_be_name, columns[index]))]
    if not worded:
        return [0], None
    first, *rest = worded
    if words.heading(body[0][first]) or all(map(words.heading, body[0].filled)):
        raise Refusal(
            "No column is headed with a word for names, such as “Name” or “Surname”. "
            "Add that heading, or paste just the names."
        )
    # A column that says the same of everyone ("3b", "present") tells nobody apart.
    rest = [index for index in rest if len(body) < 3 or len(set(columns[index])) > 1]
    for index, cells in columns.items():
        if index not in worded and is_teams(cells) and len(set(cells)) > 1:
            raise unclear  # 1, 1, 2, 2: teams, or marks?
    if is_teams(columns[first]) and rest:
        raise unclear
    team = rest.pop() if rest and is_teams(columns[rest[-1]]) and len(body) > 2 else None
    if team is not None and not all(columns[team]) and len(set(columns[team])) == 2:
        raise unclear  # A remark beside some of the names.
    if team is not None and _is_lopsided(columns[team]):
        raise unclear  # Three of one family, and a guest?
    if not rest:
        return [first], team
    surnames = [cell for cell in columns[rest[0]] if cell]
    if (
        len(rest) > 1
        or sum(" " in words.bare_name(cell) for cell in columns[first]) * 2 > len(body)
        or len(surnames) * 2 <= len(body)
        or len(set(surnames)) * 4 < len(surnames) * 3
        or any(char.isdigit() for cell in surnames for char in cell)
    ):
        raise unclear
    return [first, rest[0]], team
