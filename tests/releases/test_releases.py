"""What each release stored opens, whole, in this one. Add a folder for each; never change one."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from tests.records.helpers import record_of
from tests.servers import ProcessServer, run_command
from workshop.backups.reading import checked
from workshop.backups.restoring import restore
from workshop.backups.writing import save_backup
from workshop.courses.receiving import import_group, import_plan
from workshop.models import Session

pytestmark = pytest.mark.slow

RELEASES = sorted(data.parent for data in Path(__file__).parent.glob("*/data"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)

# What no record holds. A release's own texts, groups and plans are looked for on their pages.
PAGES = {
    "1.0": {"/reference/": ["odwaga, iskra"]},
    "1.1": {
        "/reference/": ["odwaga, iskra"],
        "/reference/saturn/": ["Kronos liczy ziarna piasku.", "Żadnego nie gubi."],
        "/history/RHHH35/": ["Król siedzi sam", "تاج سنگین است", "Pusty tron"],
        "/groups/": ["Toruń, środy", "Online"],
        "/groups/1/": ["Byk: co warto zachować", "Józef", "Żaneta"],
        "/groups/people/5/": ["Józef", "Byk: co warto zachować"],
        "/groups/workshops/1/": ["Co ci dziś ciąży?", "Nie spieszyć się."],
        "/groups/workshops/3/": ["list bez adresu", "Do kogo nie piszesz?", "Przynieść koperty."],
    },
    "1.2": {
        "/reference/saturn/": ["Kronos liczy ziarna piasku.", "Żadnego nie gubi."],
        "/letterhead/": ["Szkoła pod Lwem", "ul. Żeglarska 1"],
        "/history/S3NFD4/": ["Król siedzi sam", "تاج", "Pusty tron"],
        "/board/S3NFD4/": ["Lew: kto siedzi na tronie"],
        "/history/KT4XHB/": ["Merkury w Pannie", "Bożena", "Żaneta"],
        "/console/KT4XHB/": ["Księżyc w Pannie"],
        "/groups/1/": ["Panna: przy dwóch stołach", "Eryk Lis", "شیرین"],
        "/groups/1/births/": ["30.07.1968", "06:15", "Kraków", "03.08.1991"],
        "/groups/people/1/": ["duma", "Która karta to twoja korona?", "Złoto bez połysku"],
        "/groups/workshops/1/": ["Dziś o sercu.", "Gdzie świecisz?", "Narysuj lwa."],
        "/groups/workshops/3/": ["Co ważysz?", "Do kogo nie piszesz?", "Przynieść koperty."],
    },
}
# These rows' columns, and the names of the rows that they point to, which outlast new ids.
FACTS = {
    "keywords": ["term", "language", "text"],
    "group": ["name", "known"],
    "member": ["group.name", "name", "guest"],
    "attendance": ["member.name", "person.name", "person.seat.session.title"],
    "workshop": ["group.name", "session.title", "day", "title", "theme", "prepared"],
    "plannedclue": ["workshop.theme", "position", "clue_text", "clue", "comment", "question"],
    "replay": ["session.title", "number", "round.clue_text", "shown_at"],
    "replayanswer": ["replay.number", "person.name", "place"],
    "line": ["round.clue_text", "person.name", "place", "text", "shown"],
    "earliername": ["member.name", "name"],
    "birthdata": [
        *("member.name", "day", "time", "offset", "agreed"),
        *("place", "latitude", "longitude", "zone"),
    ],
    "planstep": [
        *("workshop.theme", "key", "position", "kind", "minutes", "heading", "text", "comment"),
        *("term", "in_words", "card_count", "page"),
    ],
    "planstep_cards": ["planstep.workshop.theme", "planstep.key", "card.picture"],
    "workshop_decks": ["workshop.theme", "deck.name"],
    "exercise": ["step.key", "number", "round.clue_text", "shown_at"],
    "offeredcard": ["exercise.step.key", "exercise.number", "number", "card.picture", "hands"],
    "answer": ["exercise.step.key", "person.name", "pick.number", "text", "shown"],
    "classround": ["hall.title", "number", "clue_text", "clue"],
    "displayname": ["paste.occasion", "person.name", "name"],
    "letterhead": ["name", "contact", "logo"],
    "checkedtext": ["fingerprint"],
    "casting": ["name", "houses", "node"],
    "letter": ["theme", "introduction", "closing_note", "assignment", "next_date", "rules"],
    "table": ["title", "is_hall", "hall.title", "table_number", "workshop.theme"],
    "called": ["session.title", "number", "class_round.number"],
    "identity": ["deck.name", "name", "picture", "removed", "known_as", "replaces"],
}
# Other names for tables: those of relations, and those of the columns that 1.2 added.
ALIASES = {
    **{"step": "planstep", "pick": "offeredcard", "paste": "chatpaste", "hall": "session"},
    **{"class_round": "classround", "casting": "group", "letter": "workshop"},
    **{"table": "session", "called": "round", "identity": "card"},
}


def each_file(name):
    files = sorted(Path(__file__).parent.glob(f"*/{name}"))
    return pytest.mark.parametrize("file", files, ids=lambda file: file.parent.name)


def holds(now, then):
    """A later release may add keys, but may lose or change nothing."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def records_of(release):
    return sorted(release.glob("records/*.json"))


def by_title(records):
    return {record["title"]: record for record in records}


def assert_whole(data, release):
    with ProcessServer(data) as server:
        teacher = server.facilitator()
        for file in records_of(release):
            code, then = file.stem, json.loads(file.read_bytes())
            assert holds(json.loads(teacher.get(f"/export/{code}/json/").body), then)
            for page in ("console", "board", "play", "history"):
                assert teacher.get(f"/{page}/{code}/").status == 200
        for picture in release.glob("data/pictures/*/*.jpg"):
            assert teacher.get(f"/pictures/{picture.name}").body == picture.read_bytes()
        teacher.cookies["django_language"] = "pl"
        for path, texts in PAGES[release.name].items():
            page = teacher.get(path).text
            assert [text for text in texts if text not in page] == [], path
    assert run_command(data, "backup", data / "again.zip").returncode == 0
    assert_same_facts(facts_in(data / "again.zip"), facts_in(release / "backup.zip"))


def tables_in(backup):
    with zipfile.ZipFile(backup) as archive:
        return {
            Path(name).stem: {
                row["id"]: row for row in map(json.loads, archive.read(name).splitlines())
            }
            for name in archive.namelist()
            if name.startswith("database/")
        }


def facts_in(backup):
    tables = tables_in(backup)
    if "earliername" in tables:
        tables |= {alias: tables[name] for alias, name in ALIASES.items()}
        _as_links(tables)

    def follow(row, path):
        *relations, column = path.split(".")
        for relation in relations:
            row = row and tables[relation].get(row[f"{relation}_id"])
        return row and row[column]

    return {
        table: sorted(
            json.dumps([follow(row, path) for path in paths], sort_keys=True)
            for row in tables[table].values()
        )
        for table, paths in FACTS.items()
        if table in tables
    }


def _as_links(tables):
    """Put today's relations as the first releases stored them, so that they can be compared."""
    people = tables["person"].values()
    links = [{"member_id": row["member_id"], "person_id": row["id"]} for row in people]
    tables["attendance"] = dict(enumerate(link for link in links if link["member_id"]))
    held = {row["workshop_id"]: row["id"] for row in tables["session"].values()}
    for pk, workshop in tables["workshop"].items():
        workshop["session_id"] = held.get(pk)
    tables["replay"], tables["replayanswer"] = tables["exercise"], tables["answer"]
    for exercise in tables["exercise"].values():
        exercise["session_id"] = held[tables["planstep"][exercise["step_id"]]["workshop_id"]]
    for answer in tables["answer"].values():
        answer["replay_id"] = answer["exercise_id"]
        answer["place"] = answer["pick_id"] and tables["offeredcard"][answer["pick_id"]]["place"]


def assert_same_facts(now, then):
    assert {table: now[table] for table in then} == then


@each_release
def test_its_data_folder_opens(release, tmp_path):
    assert_whole(shutil.copytree(release / "data", tmp_path / "data"), release)


@each_release
def test_its_backup_restores(release, tmp_path):
    assert run_command(tmp_path, "restore", release / "backup.zip").returncode == 0
    assert_whole(tmp_path, release)


@each_release
@pytest.mark.parametrize("hosted", [False, True])
def test_its_backup_restores_on_this_kind_of_database(release, hosted, teacher, settings, tmp_path):
    settings.HOSTED, settings.DATA_DIR = hosted, tmp_path
    with (release / "backup.zip").open("rb") as file, checked(file) as backup:
        restored = restore(backup, teacher)
    assert restored.sessions == len(tables_in(release / "backup.zip")["session"])
    save_backup(teacher.pk, tmp_path / "again.zip")
    assert_same_facts(facts_in(tmp_path / "again.zip"), facts_in(release / "backup.zip"))


def test_the_releases_hold_every_kind_of_fact():
    found = [facts_in(release / "backup.zip") for release in RELEASES]
    assert {table for facts in found for table in facts if facts[table]} == set(FACTS)


@each_release
def test_its_records_score_the_same(release, tmp_path):
    printed = run_command(tmp_path, "score", *records_of(release), "--json").stdout.splitlines()
    then = (release / "scores.jsonl").read_text(encoding="utf-8").splitlines()
    assert holds(list(map(json.loads, printed)), list(map(json.loads, then)))


@each_release
def test_its_archive_imports(release, tmp_path):
    code = run_command(tmp_path, "import", release / "session.zip").stdout.strip()
    run_command(tmp_path, "export", code, "--output", tmp_path / "again.zip")
    with (
        zipfile.ZipFile(release / "session.zip") as then,
        zipfile.ZipFile(tmp_path / "again.zip") as now,
    ):
        assert set(then.namelist()) <= set(now.namelist())
        assert holds(*(json.loads(each.read("record.json")) for each in (now, then)))


@each_file("group.zip")
def test_its_group_imports(file, teacher, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    for _ in range(2):
        with file.open("rb") as content:
            assert import_group(teacher, content).warnings == []
    save_backup(teacher.pk, tmp_path / "again.zip")
    assert_same_facts(facts_in(tmp_path / "again.zip"), facts_in(file))
    then = [json.loads(record.read_bytes()) for record in records_of(file.parent)]
    now = [record_of(each) for each in Session.objects.filter(is_hall=False)]
    assert holds(by_title(now), by_title(record for record in then if "group" in record))


@each_file("plan.zip")
def test_its_plan_imports(file, teacher, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    with file.open("rb") as content:
        assert import_plan(teacher, content, "Gdańsk").warnings == []
    save_backup(teacher.pk, tmp_path / "again.zip")
    now, then = facts_in(tmp_path / "again.zip"), facts_in(file)
    # Its group and its day are the importer's.
    for table in ("letter", "plannedclue", "planstep", "planstep_cards", "workshop_decks"):
        assert now[table] == then[table] != []


@each_file("texts.json")
def test_its_texts_load(file, console):
    with file.open("rb") as content:
        console.post("/reference/import/", {"file": content})
    now = json.loads(console.get("/reference/export/").getvalue())
    assert holds(now, json.loads(file.read_bytes()))
