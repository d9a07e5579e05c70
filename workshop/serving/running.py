"""Holds the state that the server's process shares with its pages."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass
class Running:
    stop: Callable[[], None] | None = None  # none unless `serve` started this process
    damage_seen: bool = False
    awaiting_recovery: bool = False  # it started on a damaged database, which nothing may open
    # Done once the server has stopped and closed the database. It then starts again.
    recovery: Callable[[], None] | None = None
    link_after_recovery: str = ""


running = Running()
