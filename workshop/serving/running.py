"""Holds the state that the server's process shares with its pages."""

from collections.abc import Callable
from dataclasses import dataclass

from workshop.serving.copies import Copy


@dataclass
class Recovery:
    copy: Copy | None  # with none, the app starts empty
    done: bool = False  # by `serve`, which first stops the server and closes the database


@dataclass
class Running:
    stop: Callable[[], None] | None = None  # none unless `serve` started this process
    damage_seen: bool = False
    awaiting_recovery: bool = False  # the damage is certain, so no page may open the database
    recovery: Recovery | None = None  # from the teacher's choice until they are told the outcome


running = Running()
