"""Taking older saves into the book while a screen is open, a little at a time, so that no key waits for it."""

import asyncio
from collections.abc import Callable

from tabletop.storage.book.intake import Intake
from tabletop.storage.home import Home

_SLICE = 0.03


async def catch_up(home: Home, progress: Callable[[int, int], object] = lambda done, total: None) -> bool:
    """Returns whether there was any. Raises `BadBook`."""
    await asyncio.sleep(_SLICE)
    intake = Intake(home)
    while intake.waiting:
        progress(intake.total - len(intake.waiting), intake.total)
        await asyncio.sleep(_SLICE)
        intake.work(_SLICE)
    return intake.total > 0
