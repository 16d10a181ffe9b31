"""A trial's Kernel browser, whichever sandbox drives it: tagged, paced, paid for and deleted."""

import asyncio
import logging
import os
from pathlib import Path
from typing import Any, override
from urllib.parse import parse_qs, urlsplit

from kernel import AsyncKernel
from kernel.types import BrowserCreateParams
from pydantic import BaseModel, Field

from ...trial_files import write_sidecar
from ..base import Trial, TrialBrowser
from .faults import KernelFault
from .lease import Browser, Lease
from .pace import shared_pace
from .video import STORE_SECONDS, Video

_LONGEST_IDLE_SECONDS = 72 * 60 * 60
# A cancelled trial has 3.5 s in all, and deleting its browser matters more than its video.
_HURRIED_SECONDS = 1.5
# Kernel's list prices. settings.ts has the same, for estimates.
_USD_PER_GIB_SECOND = 0.0000166667
_USD_PER_GPU_SECOND = 0.0008000016


class KernelBrowserOptions(BaseModel):
    run_id: str | None = Field(default=None, description="The browser's bench_run tag.")
    shard: str | None = Field(default=None, description="The browser's bench_shard tag.")
    creates_per_minute: float = Field(default=10, gt=0, description="For this whole process.")
    max_wait_seconds: float = Field(
        default=900, ge=0, description="How long to wait out a full account or a rate limit."
    )
    allowance_seconds: int = Field(
        default=12 * 60 * 60, ge=10, description="The longest that the trial may last."
    )
    video: bool = Field(default=False, description="Has Kernel record a video replay.")

    @property
    def idle_seconds(self) -> int:
        """Kernel may count a whole trial as idle: commands in the VM are no documented activity."""
        return min(self.allowance_seconds, _LONGEST_IDLE_SECONDS)


class KernelBrowser:
    def __init__(
        self,
        client: AsyncKernel,
        settings: dict[str, Any],
        options: KernelBrowserOptions,
        trial_dir: Path,
        logger: logging.Logger,
    ) -> None:
        """`settings` are the arguments of the SDK's `browsers.create`."""
        ours = {"bench_run": options.run_id, "bench_shard": options.shard}
        tags = {**(settings.get("tags") or {}), **ours}
        self.settings = {
            "timeout_seconds": options.idle_seconds,
            **settings,
            "tags": {name: value for name, value in tags.items() if value is not None},
        }
        self._client = client
        self._options = options
        self._trial_dir = trial_dir
        self._logger = logger
        self._leases: list[Lease] = []
        self._video: Video | None = None
        self._acquiring: asyncio.Task[Browser] | None = None
        self._releasing: asyncio.Task[None] | None = None

    @property
    def lost(self) -> bool:
        """It went away before the trial ended."""
        return any(lease.vanished for lease in self._leases)

    async def acquire(self) -> Browser:
        """Gives the same browser every time."""
        if self._releasing is not None:
            raise KernelFault("The Kernel browser has been released.")
        self._acquiring = self._acquiring or asyncio.create_task(self._find())
        try:
            return await self._acquiring
        except (Exception, asyncio.CancelledError):
            await self.release()
            raise

    async def _find(self) -> Browser:
        lease = Lease(self._client, self.settings, self._logger)
        self._leases.append(lease)
        pace = shared_pace(self._options.creates_per_minute)
        browser = await lease.create(pace, self._options.max_wait_seconds)
        self._write_sidecar()
        return browser

    async def begin_video(self) -> None:
        """Does nothing unless one was asked for."""
        if self._options.video and self._video is None:
            self._video = Video(self._client, (await self.acquire()).session_id)
            await self._video.start()
            self._write_sidecar()

    async def save_video(self) -> None:
        """Comes before `release` when there is time, as that waits for a video only briefly."""
        if self._video is not None:
            await self._video.stop(STORE_SECONDS)

    async def release(self) -> None:
        """Deletes the browser at once. Safe at any time, and more than once."""
        if self._releasing is None or self._releasing.done():
            self._releasing = asyncio.create_task(self._end_leases())
        await asyncio.shield(self._releasing)

    async def _end_leases(self) -> None:
        if self._acquiring is not None:
            self._acquiring.cancel()
            await asyncio.wait([self._acquiring])
        if self._video is not None:
            await self._video.stop(_HURRIED_SECONDS)
            self._video.abandon()
        ended = await asyncio.gather(*(lease.end() for lease in self._leases))
        self._write_sidecar()
        if all(ended):
            await self._client.close()

    def _write_sidecar(self) -> None:
        browsers = [lease.browser for lease in self._leases if lease.browser]
        if not browsers:
            return
        secrets = [secret for browser in browsers for secret in _secrets_of(browser)]
        if self._video and self._video.url:
            secrets.append(self._video.url)
        write_sidecar(
            self._trial_dir,
            seconds=sum(lease.seconds for lease in self._leases) if self._releasing else None,
            usd_per_second=_usd_per_second(self.settings),
            lost=self.lost,
            secrets=secrets,
            deleted=all(lease.ended for lease in self._leases),
            video=self._video and self._video.describe(),
        )


class KernelOverCdp(TrialBrowser):
    """The task gets the browser's own addresses. The API key goes only to a task that asks."""

    def __init__(self, trial: Trial) -> None:
        self._base_url = os.environ.get("KERNEL_BASE_URL", "").strip()
        key = os.environ.get("KERNEL_API_KEY", "").strip()
        client = AsyncKernel(api_key=key, base_url=self._base_url or None, max_retries=0)
        options = KernelBrowserOptions.model_validate(trial.options)
        settings = _as_arguments(trial.settings)
        self._browser = KernelBrowser(client, settings, options, trial.dir, trial.logger)

    @override
    async def acquire(self) -> dict[str, str]:
        browser = await self._browser.acquire()
        variables = {
            "KERNEL_SESSION_ID": browser.session_id,
            "KERNEL_CDP_WS_URL": browser.cdp_ws_url,
            "KERNEL_WEBDRIVER_WS_URL": browser.webdriver_ws_url,
            "KERNEL_BROWSER_BASE_URL": browser.base_url,
            "KERNEL_BASE_URL": self._base_url,
        }
        return {name: value for name, value in variables.items() if value}

    @override
    async def connection(self) -> dict[str, Any]:
        browser = await self._browser.acquire()
        await self._browser.begin_video()
        fields = ("session_id", "cdp_ws_url", "webdriver_ws_url", "base_url")
        return {field: getattr(browser, field) for field in fields}

    @override
    async def finish(self) -> None:
        await self._browser.save_video()

    @override
    async def release(self) -> None:
        await self._browser.release()


create = KernelOverCdp


def _as_arguments(settings: dict[str, Any]) -> dict[str, Any]:
    """A parameter that is newer than the SDK goes in the request's body as it is."""
    known = BrowserCreateParams.__annotations__
    return {
        **{name: value for name, value in settings.items() if name in known},
        "extra_body": {name: value for name, value in settings.items() if name not in known},
    }


def _usd_per_second(settings: dict[str, Any]) -> float:
    if settings.get("gpu"):
        return _USD_PER_GPU_SECOND
    if settings.get("headless"):
        return _USD_PER_GIB_SECOND
    return _USD_PER_GIB_SECOND * (16 if settings.get("memory") == "16GiB" else 8)


def _secrets_of(browser: Browser) -> list[str]:
    urls = [
        browser.cdp_ws_url,
        browser.webdriver_ws_url,
        browser.browser_live_view_url,
        browser.base_url,
    ]
    tokens = parse_qs(urlsplit(browser.cdp_ws_url).query).get("jwt", [])
    return [browser.session_id, *filter(None, urls), *tokens]
