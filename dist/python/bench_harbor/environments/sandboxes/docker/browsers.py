"""The browsers that a container can drive: Chromium beside it, or Kernel's over CDP."""

import logging
import os
import secrets
import time
from pathlib import Path
from typing import Any, Protocol

from kernel import AsyncKernel
from kernel.types import BrowserCreateParams

from ...browsers.chromium.launch import DEFAULT_VIEWPORT, FLAGS, START_SECONDS
from ...browsers.kernel.browser import KernelBrowser, KernelBrowserOptions
from ...trial_files import write_sidecar
from .engine import Container, docker

_PROFILE = "/tmp/profile"
_AWAIT_ADDRESS = f"""
until set -- $(cat {_PROFILE}/DevToolsActivePort 2>/dev/null) && [ $# = 2 ]; do sleep 0.05; done
echo "ws://127.0.0.1:$1$2"
"""


class TrialBrowser(Protocol):
    def services(self) -> dict[str, Any]:
        """What it adds to the trial's Compose project."""

    async def acquire(self) -> dict[str, str]:
        """Comes before the containers. Gives the task's variables."""

    async def connection(self) -> dict[str, Any]:
        """Comes after them. Gives the content of connection.json."""

    async def finish(self) -> None:
        """Keeps what the browser made. Comes before `release`, unless there is no time."""

    async def release(self) -> None:
        """Comes before their removal. Safe at any time, and more than once."""


class ChromiumBeside:
    """In a container of its own, which shares the task's network and volumes, and has no key."""

    def __init__(self, image: str, project: str, settings: dict[str, Any], trial_dir: Path) -> None:
        self._image = image
        self._container = Container(f"{project}-chromium")
        self._viewport = {**DEFAULT_VIEWPORT, **(settings.get("viewport") or {})}
        self._trial_dir = trial_dir
        self._session_id = f"chromium-{secrets.token_hex(6)}"
        self._address: str | None = None
        self._started_at = 0.0

    def services(self) -> dict[str, Any]:
        window = f"--window-size={self._viewport['width']},{self._viewport['height']}"
        # Its own sandbox needs privileges that a container lacks.
        own = ["--no-sandbox", f"--user-data-dir={_PROFILE}", window, "about:blank"]
        service = {
            "image": self._image,
            "container_name": self._container.name,
            "entrypoint": ["chromium", *FLAGS, *own],
            "network_mode": "service:main",
            "volumes_from": ["main"],
            "cap_drop": ["ALL"],
        }
        return {"bench-chromium": service}

    async def acquire(self) -> dict[str, str]:
        return {"KERNEL_SESSION_ID": self._session_id}

    async def connection(self) -> dict[str, Any]:
        self._started_at = time.monotonic()
        waiting = ["timeout", str(START_SECONDS), "sh", "-c", _AWAIT_ADDRESS]
        result = await self._container.run(waiting)
        if result.return_code != 0:
            log = await docker("logs", "--tail=5", self._container.name)
            raise RuntimeError(f"Chromium did not start: {log.stderr}")
        self._address = (result.stdout or "").strip()
        return {"session_id": self._session_id, "cdp_ws_url": self._address}

    async def finish(self) -> None:
        """It makes nothing to keep."""

    async def release(self) -> None:
        address, self._address = self._address, None
        if address:
            write_sidecar(
                self._trial_dir,
                seconds=time.monotonic() - self._started_at,
                usd_per_second=0,
                lost=not await self._container.is_running(),
                secrets=[address],
            )


class KernelOverCdp:
    """The task gets the browser's own addresses. The API key goes only to a task that asks."""

    def __init__(
        self,
        options: KernelBrowserOptions,
        settings: dict[str, Any],
        trial_dir: Path,
        logger: logging.Logger,
    ) -> None:
        self._base_url = os.environ.get("KERNEL_BASE_URL", "").strip()
        key = os.environ.get("KERNEL_API_KEY", "").strip()
        client = AsyncKernel(api_key=key, base_url=self._base_url or None, max_retries=0)
        self._browser = KernelBrowser(client, _as_arguments(settings), options, trial_dir, logger)

    def services(self) -> dict[str, Any]:
        return {}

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

    async def connection(self) -> dict[str, Any]:
        browser = await self._browser.acquire()
        await self._browser.begin_video()
        fields = ("session_id", "cdp_ws_url", "webdriver_ws_url", "base_url")
        return {field: getattr(browser, field) for field in fields}

    async def finish(self) -> None:
        await self._browser.save_video()

    async def release(self) -> None:
        await self._browser.release()


def _as_arguments(settings: dict[str, Any]) -> dict[str, Any]:
    """A parameter that is newer than the SDK goes in the request's body as it is."""
    known = BrowserCreateParams.__annotations__
    return {
        **{name: value for name, value in settings.items() if name in known},
        "extra_body": {name: value for name, value in settings.items() if name not in known},
    }
