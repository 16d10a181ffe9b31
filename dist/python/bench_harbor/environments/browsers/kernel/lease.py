"""One browser, from create to delete: never two, and never one left behind.

A create has no idempotency key, so each browser gets a unique name before it is asked for. When
a reply is lost, or the trial is cancelled while waiting for it, the name still finds the browser.
"""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial
from typing import Any
from uuid import uuid4

from kernel import APIError, AsyncKernel, NotFoundError
from kernel.types import BrowserCreateResponse, BrowserRetrieveResponse

from .faults import create_fault, delay_after, is_full, is_transient, retrying, status_of
from .pace import Pace

type Browser = BrowserCreateResponse | BrowserRetrieveResponse

_CREATE_TRIES = 6
_FIND_TRIES = 3
_DELETE_TRIES = 5
_CALL_SECONDS = 15


class Lease:
    def __init__(
        self, client: AsyncKernel, settings: dict[str, Any], logger: logging.Logger
    ) -> None:
        self.browser: Browser | None = None
        # It was gone already when we came to delete it.
        self.vanished = False
        self._client = client
        self._name = f"{settings.get('name') or 'bench'}-{uuid4().hex[:16]}"
        self._settings = {**settings, "name": self._name}
        self._logger = logger
        self._request: asyncio.Task[BrowserCreateResponse] | None = None
        # A create was sent and not plainly refused, and no delete has followed.
        self._may_exist = False
        self._sent_at = 0.0
        self._ended_at: float | None = None
        self._deletes_sent = 0

    @property
    def seconds(self) -> float:
        """How long the browser has lived."""
        if self.browser is None:
            return 0
        return (self._ended_at or time.monotonic()) - self._sent_at

    @property
    def ended(self) -> bool:
        return self._ended_at is not None

    async def create(self, pace: Pace, max_wait_seconds: float) -> Browser:
        """Waits out rate limits and a full account for up to `max_wait_seconds`."""
        failures = refusals = 0
        give_up_at: float | None = None
        while self.browser is None:
            await pace.wait_turn()
            try:
                self.browser = await self._send()
            except APIError as error:
                if await self._adopt():
                    continue
                if is_full(error) or status_of(error) == 429:
                    give_up_at = give_up_at or time.monotonic() + max_wait_seconds
                    refusals += 1
                    hopeless = time.monotonic() >= give_up_at
                else:
                    failures += 1
                    hopeless = failures == _CREATE_TRIES or not is_transient(error)
                if hopeless:
                    raise create_fault(error) from None
                delay = delay_after(error, failures + refusals)
                self._logger.debug("Creating a browser again in %.1f s: %s", delay, error)
                if status_of(error) == 429 and not is_full(error):
                    pace.hold(delay)
                await asyncio.sleep(delay)
        return self.browser

    async def _send(self) -> BrowserCreateResponse:
        in_doubt = self._may_exist
        self._may_exist = True
        self._sent_at = time.monotonic()
        self._request = asyncio.create_task(self._client.browsers.create(**self._settings))
        try:
            # Hanging up would not stop Kernel, only hide what it did.
            return await asyncio.shield(self._request)
        except APIError as error:
            if status_of(error) == 429 or not is_transient(error):
                self._may_exist = in_doubt
            raise

    async def _adopt(self) -> bool:
        """Takes up the browser of a create whose outcome is unknown, if there is one."""
        if self._may_exist:
            find = partial(self._client.browsers.retrieve, self._name, timeout=_CALL_SECONDS)
            with suppress(APIError):
                self.browser = await retrying(_FIND_TRIES, find)
        return self.browser is not None

    async def end(self) -> bool:
        """Deletes the browser, and says whether it is gone. If not, call again later."""
        try:
            await self._settle_request()
            if self._may_exist:
                await self._delete()
        except APIError as error:
            self._logger.warning("Could not delete Kernel browser %s: %s", self._name, error)
            return False
        self._may_exist = False
        self._ended_at = self._ended_at or time.monotonic()
        return True

    async def _settle_request(self) -> None:
        """Sees out a create in flight. Its browser may exist long before its reply arrives."""
        request = self._request
        if request is None:
            return
        while not (await asyncio.wait([request], timeout=0.5))[0]:
            if await self._delete():
                request.cancel()
        if not request.cancelled():
            with suppress(APIError):
                self.browser = self.browser or request.result()

    async def _delete(self) -> bool:
        """False when there was no such browser."""
        try:
            await retrying(_DELETE_TRIES, self._send_delete)
        except NotFoundError:
            self.vanished |= self.browser is not None and self._deletes_sent == 1
            return False
        return True

    async def _send_delete(self) -> None:
        self._deletes_sent += 1
        target = self.browser.session_id if self.browser else self._name
        await self._client.browsers.delete_by_id(target, timeout=_CALL_SECONDS)
