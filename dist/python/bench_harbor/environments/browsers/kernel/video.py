"""Kernel's video replay of one browser. No fault of it fails a trial or keeps a browser alive."""

import asyncio
from functools import partial

from kernel import APIError, AsyncKernel

from .faults import is_transient, reason_of, retrying

_TRIES = 3
_CALL_SECONDS = 15
# Kernel stores the file before it answers a stop.
STORE_SECONDS = 45


class Video:
    def __init__(self, client: AsyncKernel, session_id: str) -> None:
        self._replays = client.browsers.replays
        self._session_id = session_id
        self._id: str | None = None
        self.url: str | None = None
        self._problem: str | None = "The trial ended before Kernel began its video."
        self._stopping: asyncio.Task[None] | None = None

    def describe(self) -> dict[str, str | None]:
        """As formats/record.ts has it."""
        return {"url": self.url, "problem": self._problem}

    async def start(self) -> None:
        try:
            await retrying(_TRIES, self._start_once)
        except APIError as error:
            self._problem = f"Kernel recorded no video: {reason_of(error)}"
        else:
            self._problem = "Kernel did not confirm the end of the video, so it may be lost."

    async def _start_once(self) -> None:
        try:
            replay = await self._replays.start(self._session_id, timeout=_CALL_SECONDS)
            self._note(replay.replay_id, replay.replay_view_url)
        except APIError as error:
            # It may have begun all the same, and a second would never be stopped.
            if is_transient(error):
                await self._look_up()
            if self._id is None:
                raise

    async def stop(self, seconds: float) -> None:
        """Waits no longer than that. Safe at any time, and more than once."""
        if self._id is not None:
            self._stopping = self._stopping or asyncio.create_task(self._stop(self._id))
            await asyncio.wait([self._stopping], timeout=seconds)

    def abandon(self) -> None:
        if self._stopping is not None:
            self._stopping.cancel()

    async def _stop(self, replay_id: str) -> None:
        try:
            stop = partial(self._replays.stop, replay_id, id_or_name=self._session_id)
            await retrying(_TRIES, lambda: stop(timeout=STORE_SECONDS))
            self._problem = None
            if not self.url:
                await retrying(_TRIES, self._look_up)
        except APIError as error:
            if self._problem:
                self._problem = f"The video may be lost, as its stop failed: {reason_of(error)}"

    async def _look_up(self) -> None:
        for replay in await self._replays.list(self._session_id, timeout=_CALL_SECONDS):
            if self._id in (None, replay.replay_id):
                self._note(replay.replay_id, replay.replay_view_url)

    def _note(self, replay_id: str, url: str | None) -> None:
        self._id = replay_id
        self.url = url or self.url
