"""How long reading births and finding towns take: python -m tests.benchmarks.births"""

import os
import statistics
import time
from random import Random
from zipfile import ZipFile

import django


def milliseconds(work, *given):
    start = time.process_time()
    work(*given)
    return (time.process_time() - start) * 1000


def main():
    from workshop.charts import towns
    from workshop.charts.birth import Birth
    from workshop.charts.ephemeris import cast
    from workshop.charts.places import offered
    from workshop.records.births import read_births

    chance = Random(1)
    with ZipFile(towns.TABLE) as table:
        parts = [table.read(part).decode() for part in table.namelist() if "towns/" in part]
    names = [row.partition("\t")[0] for part in parts for row in part.split("\n")]
    print(f"{len(names)} towns in {towns.TABLE.stat().st_size / 1e6:.1f} MB")
    print(f"the first town, with loading the table: {milliseconds(offered, 'Toruń'):.0f} ms")

    rows = ["Name;Date of birth;Time of birth;Place of birth"]
    for number, name in enumerate(chance.sample(names, 500)):
        day = f"{chance.randint(1, 28)}.{chance.randint(1, 12)}.{chance.randint(1930, 2010)}"
        rows.append(f"Person{number};{day};{chance.randint(0, 23)}:15;{name}")

    def read_and_cast():
        people = read_births("\n".join(rows).encode(), "births.csv")
        return [cast(each.answer) for each in people if isinstance(each.answer, Birth)]

    print(f"500 births in as many towns, read and cast: {milliseconds(read_and_cast):.0f} ms")

    typed = [name[:end] for name in chance.sample(names, 100) for end in range(2, len(name) + 1)]
    typed += [f"{name[:3]}x{name[3:]}" for name in chance.sample(names, 100)]
    times = [milliseconds(offered, text) for text in typed]
    median, slowest = statistics.median(times), max(times)
    print(f"{len(times)} keystrokes and slips: median {median:.1f} ms, slowest {slowest:.0f} ms")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    main()
