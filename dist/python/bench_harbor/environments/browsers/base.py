"""A trial's browser, as any sandbox drives it. Each folder's browser.py has `create(trial)`."""

import logging
import secrets
import time
from abc import abstractmethod
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol

from ..processes import Processes
from ..sandboxes.docker.engine import Container
from ..trial_files import write_sidecar


@dataclass
class ComposeProject:
    """A sandbox that runs a browser's `services` beside the task."""

    name: str
    main: Container
    shares_host_network: bool


@dataclass
class HostFolder:
    """A sandbox that is a folder and some processes on this machine."""

    path: Path
    processes: Processes
    env: dict[str, str]
    shares_host_network: bool = True


@dataclass
class Trial:
    sandbox: ComposeProject | HostFolder
    # What the browser's `open` gave in TypeScript.
    options: dict[str, Any]
    settings: dict[str, Any]
    dir: Path
    logger: logging.Logger


class TrialBrowser(Protocol):
    def services(self) -> dict[str, Any]:
        """What it adds to the trial's Compose project."""
        return {}

    async def acquire(self) -> dict[str, str]:
        """Comes before the sandbox starts, outside any time limit. Gives the task's variables."""

    async def connection(self) -> dict[str, Any]:
        """Comes after it has started. Gives the content of connection.json."""

    async def finish(self) -> None:
        """Keeps what the browser made. Comes before `release`, unless there is no time."""
        return

    async def release(self) -> None:
        """Comes before the sandbox ends. Safe at any time, and more than once."""


class SimpleBrowser(TrialBrowser):
    """One that starts with its sandbox, and has nothing but an address."""

    usd_per_second: float | None = 0

    def __init__(self, trial: Trial) -> None:
        self.trial = trial
        self.secrets: list[str] = []
        self.warning: str | None = None
        self.session_id = f"browser-{secrets.token_hex(6)}"
        self._started_at: float | None = None

    @abstractmethod
    async def start(self) -> str:
        """Gives its CDP WebSocket address."""

    @abstractmethod
    async def is_running(self) -> bool: ...

    async def acquire(self) -> dict[str, str]:
        return {"KERNEL_SESSION_ID": self.session_id}

    async def connection(self) -> dict[str, Any]:
        started_at = time.monotonic()
        address = await self.start()
        self._started_at = started_at
        self.secrets.append(address)
        # A trial that is killed is still redacted.
        self._write_sidecar(seconds=None, lost=False)
        return {"session_id": self.session_id, "cdp_ws_url": address}

    async def release(self) -> None:
        started_at, self._started_at = self._started_at, None
        if started_at is not None:
            self._write_sidecar(time.monotonic() - started_at, not await self.is_running())

    def _write_sidecar(self, seconds: float | None, lost: bool) -> None:
        write_sidecar(
            self.trial.dir,
            seconds=seconds,
            usd_per_second=self.usd_per_second,
            lost=lost,
            secrets=self.secrets,
            warning=self.warning,
        )


def create_browser(name: str, trial: Trial) -> TrialBrowser:
    browser: TrialBrowser = import_module(f".{name}.browser", __package__).create(trial)
    return browser
