"""Static files are compressed once, when they are collected, and pages as they are sent."""

import gzip
import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.templatetags.static import static

from workshop.serving import static_files

GZIP = {"Accept-Encoding": "gzip"}


def test_a_page_and_its_styles_and_scripts_come_compressed(on_sqlite):
    with on_sqlite.server() as server:
        teacher = server.facilitator()
        page = gzip.decompress(teacher.get("/", GZIP).body).decode()
        paths = re.findall(r'"(/static/[^"]+\.(?:css|js))"', page)
        assert any("htmx" in path for path in paths)
        for path in paths:
            packed = teacher.get(path, GZIP)
            assert gzip.decompress(packed.body) == teacher.get(path).body
            assert "immutable" in packed.headers["Cache-Control"]
            assert teacher.get(path, GZIP | {"If-None-Match": packed.headers["ETag"]}).status == 304
        # Scripts import one another by their plain names.
        assert teacher.get("/static/pages/board-fit.js").status == 200
        assert teacher.get("/guide/img/board.en.jpg", GZIP).body.startswith(b"\xff\xd8")


def test_every_static_file_that_a_template_names_exists(settings):
    """The server would answer with an error page, which tests in this process do not see."""
    templates = (settings.ASSETS_DIR / "templates").rglob("*.html")
    text = "".join(file.read_text(encoding="utf-8") for file in templates)
    names = set(re.findall(r"""{% static ['"]([^'"]+)""", text))
    assert "core/base.css" in names
    assert [name for name in names if not finders.find(name)] == []


class TestCollecting:
    @pytest.fixture(autouse=True)
    def _one_style(self, settings, tmp_path):
        self.source = tmp_path / "sources" / "own.css"
        self.source.parent.mkdir()
        self.source.write_text("a { color: red }")
        settings.DATA_DIR, settings.STATIC_ROOT = tmp_path, tmp_path / "static"
        settings.STATICFILES_DIRS = [self.source.parent]
        storage = {"BACKEND": "whitenoise.storage.CompressedManifestStaticFilesStorage"}
        settings.STORAGES = settings.STORAGES | {"staticfiles": storage}

    def collected(self):
        static_files.collect()
        return Path(self.source.parents[1], static("own.css").lstrip("/"))

    def test_an_edit_is_served_at_a_new_address_and_the_old_file_goes(self):
        before = self.collected()
        self.source.write_text("a { color: tan }")
        assert self.collected().read_text() == "a { color: tan }"
        assert not before.exists()

    def test_an_ordinary_start_writes_nothing(self):
        assert self.collected().stat().st_mtime_ns == self.collected().stat().st_mtime_ns

    @pytest.mark.parametrize("name", ["own.*.css", "staticfiles.json"])
    def test_a_file_that_a_power_cut_emptied_is_written_again(self, name, settings):
        [file] = self.collected().parent.glob(name)
        file.write_text("")
        settings.STORAGES = dict(settings.STORAGES)  # a new process reads the manifest afresh
        assert self.collected().read_text() == "a { color: red }"
        assert file.read_text()
