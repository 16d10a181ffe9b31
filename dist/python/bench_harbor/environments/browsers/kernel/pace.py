"""Keeps all the trials of one process within Kernel's limit on creates per minute."""

import asyncio
import time
from collections import deque
from functools import cache


class Pace:
    """A sliding window. Callers go in the order they came, so a block's trials start together."""

    def __init__(self, per_minute: float) -> None:
        burst = max(1, int(per_minute))
        self._window = 60 * burst / per_minute
        self._recent: deque[float] = deque([float("-inf")] * burst, maxlen=burst)
        self._not_before = 0.0
        self._queue = asyncio.Lock()

    async def wait_turn(self) -> None:
        async with self._queue:
            while (wait := self._next_turn() - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            self._recent.append(time.monotonic())

    def hold(self, seconds: float) -> None:
        """Kernel told one caller to wait, which goes for all."""
        self._not_before = max(self._not_before, time.monotonic() + seconds)

    def _next_turn(self) -> float:
        return max(self._recent[0] + self._window, self._not_before)


@cache
def shared_pace(per_minute: float) -> Pace:
    return Pace(per_minute)
