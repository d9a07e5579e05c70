"""Times the recaps, the homework and the page of texts to check.

python -m tests.benchmarks.take_home
"""

from functools import partial

from django.test import Client

from tests.benchmarks.exports import data, game, imported, photo, teachers, timed


def main():
    data.prepare()
    teacher, client = teachers.find_teacher(), Client()
    client.force_login(teacher)
    deck = [photo() for _ in range(84)]

    def fetch(address):
        response = client.get(address)
        assert response.status_code == 200
        return response.getvalue()

    for seats, rounds, workshops in [(18, 4, 1), (18, 8, 1), (20, 30, 100)]:
        record = game(seats, rounds, deck) | {"group": f"Group of {rounds}"}
        for week in range(workshops):
            day = {"started_at": f"{2000 + week // 12}-{1 + week % 12:02}-01T18:00:00Z"}
            session = imported(teacher, record | day)
        print(f"{seats} people, {rounds} rounds, at the group's workshop number {workshops}")
        for label, address in {
            "to print": f"/history/{session.code}/recaps.pdf",
            "to send": f"/history/{session.code}/recaps.zip",
            "homework": f"/groups/workshops/{session.workshop_id}/homework.pdf",
            "texts": f"/history/{session.code}/texts/",
        }.items():
            timed(label, partial(fetch, address))


if __name__ == "__main__":
    main()
