"""Run a benchmark on an earlier commit and on this checkout, in turn.

    python -m tests.benchmarks.beside 7a790ef live one-room --times 3

Both run today's benchmark, on today's libraries.
"""

import argparse
import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import polib

ROOT = Path(__file__).parents[2]


def check_out(commit, folder):
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    for catalogue in folder.glob("workshop/locale/*/LC_MESSAGES/*.po"):
        polib.pofile(str(catalogue)).save_as_mofile(str(catalogue.with_suffix(".mo")))
    # The rival is built from the app's own parts, so each commit keeps its own.
    ours, ignore = ROOT / "tests/benchmarks", shutil.ignore_patterns("rival.py")
    shutil.copytree(ours, folder / "tests/benchmarks", ignore=ignore, dirs_exist_ok=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("benchmark")
    parser.add_argument("rows", nargs="*")
    parser.add_argument("--times", type=int, default=1)
    asked = parser.parse_args()
    command = [sys.executable, "-m", f"tests.benchmarks.{asked.benchmark}"]
    with tempfile.TemporaryDirectory() as earlier:
        check_out(asked.commit, Path(earlier))
        for row in [[row] for row in asked.rows] or [[]]:
            for name, folder in [(asked.commit, earlier), ("this checkout", ROOT)] * asked.times:
                print(f"--- {name}", flush=True)
                its_own_code = os.environ | {"PYTHONPATH": str(folder)}
                subprocess.run([*command, *row], cwd=folder, env=its_own_code, check=True)


if __name__ == "__main__":
    main()
