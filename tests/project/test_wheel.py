"""Outside the checkout, everything that a page needs must come from the package."""

import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.servers import ProcessServer

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
# Our own code comes from the wheel, and the libraries from this environment.
FROM_THE_WHEEL = """
import sys
wheel, checkout = sys.argv.pop(1), sys.argv.pop(1)
sys.path = [wheel, *(folder for folder in sys.path if folder not in ("", checkout))]
import games, workshop.cli
assert games.__file__.startswith(wheel) and workshop.cli.__file__.startswith(wheel)
workshop.cli.main()
"""


@pytest.fixture
def unpacked(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as files:
        files.extractall(tmp_path / "site")
    return tmp_path / "site"


def test_the_wheel_has_the_fixtures_but_not_the_code_that_draws_the_starter_deck(unpacked):
    packed = {path.name for path in unpacked.glob("workshop/fixtures/*")}
    assert packed == {path.name for path in ROOT.glob("fixtures/*")} - {"art", "__pycache__"}


def test_the_wheel_serves_pages_styles_polish_the_sample_and_the_guide(unpacked, tmp_path):
    [scripts] = unpacked.glob("*.dist-info/entry_points.txt")
    assert "astrodixit = workshop.cli:main" in scripts.read_text()
    command = [sys.executable, "-c", FROM_THE_WHEEL, str(unpacked), str(ROOT)]
    with ProcessServer(tmp_path / "data", command, cwd=tmp_path) as server:
        teacher = server.facilitator()
        teacher.cookies["django_language"] = "pl"
        first = teacher.get("/").text
        assert "Dixit astrologiczny" in first
        code = teacher.post("/sample/").headers["Location"].split("/")[-2]
        board = teacher.get(f"/board/{code}/").text
        assert "Bożena" in board
        guide = teacher.get("/guide/guide.pl.md").text
        pictures = [f"/guide/{name}" for name in re.findall(r'src="(img/[^"]+)', guide)]
        static = set(re.findall(r'"(/static/[^"#]+)', first + board))
        assert pictures
        assert any(path.startswith("/static/pages/board.") for path in static)
        assert {teacher.get(path).status for path in [*static, *pictures]} == {200}
        assert teacher.get(f"/export/{code}/pdf/").body.startswith(b"%PDF")
