"""A search that shares its thread with the screens, a few milliseconds at a time."""

import asyncio
from collections.abc import Callable
from weakref import WeakKeyDictionary

from tabletop.bots.searching import Search

_SLICE, _REST = 0.004, 0.001
_turns: WeakKeyDictionary[asyncio.AbstractEventLoop, asyncio.Lock] = WeakKeyDictionary()
"""Searches take turns, so however many there are, a key waits for one slice."""


async def think(search: Search, still_wanted: Callable[[], bool]) -> None:
    turn = _turns.setdefault(asyncio.get_running_loop(), asyncio.Lock())
    more = True
    while more and still_wanted():
        async with turn:
            more = search.think(_SLICE)
            await asyncio.sleep(_REST)
