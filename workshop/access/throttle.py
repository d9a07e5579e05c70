"""Limits on guessing. A whole class may share one address, so nobody is blocked by address alone.

Each process counts in its own cache. A count lapses ten minutes after it began.
"""

import hashlib
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.core.cache import cache

WINDOW_SECONDS = 600
RIGHT_CODE_SECONDS = 12 * 3600
WRONG_CODES = 60
WRONG_PASSWORDS_A_NAME = 10
WRONG_PASSWORDS_AN_ADDRESS = 100


def guesses(*guesser: str) -> int:
    return int(cache.get(_key(*guesser), 0))


def count_guess(*guesser: str) -> None:
    cache.add(_key(*guesser), 0, WINDOW_SECONDS)
    with suppress(ValueError):  # the count has just lapsed
        cache.incr(_key(*guesser))


def take_back_guess(*guesser: str) -> None:
    with suppress(ValueError):  # the count has just lapsed
        cache.decr(_key(*guesser))


def network_of(address: str) -> str:
    """An IPv6 address counts as its whole /64, since one household holds all of that."""
    try:
        ip = ip_address(address)
    except ValueError:
        return address
    if isinstance(ip, IPv6Address):
        return str(ip.ipv4_mapped or IPv6Network((int(ip), 64), strict=False))
    return address


def may_try_code(address: str, code: str) -> bool:
    """After too many wrong codes, an address keeps the codes that it has already used."""
    network = network_of(address)
    return guesses("codes", network) < WRONG_CODES or _key("right code", network, code) in cache


def note_code(address: str, code: str, *, right: bool) -> None:
    """The same wrong code counts once: a forgotten tab may ask for a deleted session all day."""
    network = network_of(address)
    if right:
        cache.set(_key("right code", network, code), True, RIGHT_CODE_SECONDS)
    elif cache.add(_key("wrong code", network, code), True, WINDOW_SECONDS):
        count_guess("codes", network)


def _key(*parts: str) -> str:
    """The parts are hashed, since a typed name or code may not be fit for a cache key."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()
