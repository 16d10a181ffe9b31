"""A fresh headless Chromium for one local trial."""

import asyncio
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...processes import Processes

START_SECONDS = 60
DEFAULT_VIEWPORT = {"width": 1920, "height": 1080}

FLAGS = [
    "--headless",
    "--remote-debugging-port=0",
    "--no-first-run",
    "--no-default-browser-check",
    "--password-store=basic",
    "--use-mock-keychain",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--disable-extensions",
    "--disable-breakpad",
    "--disable-dev-shm-usage",
    "--disable-background-networking",
    "--disable-component-update",
]

_NO_SANDBOX = re.compile("No usable sandbox|SUID sandbox helper|Failed to move to new namespace")
_UNSANDBOXED = (
    "Chromium's sandbox does not work on this machine, so pages are opened without it. To keep "
    "it, install Google Chrome or set BENCH_CHROMIUM to another browser, or use --env docker."
)


@dataclass
class Browser:
    process: asyncio.subprocess.Process
    port: int
    cdp_ws_url: str
    warning: str | None = None


async def launch(
    processes: Processes, chromium: str, folder: Path, env: dict[str, str], config: dict[str, Any]
) -> Browser:
    """Of Kernel's browser settings in `config`, only the viewport applies."""
    viewport = {**DEFAULT_VIEWPORT, **(config.get("viewport") or {})}
    profile, log = folder / "profile", folder / "chromium.log"
    argv = [
        chromium,
        *FLAGS,
        f"--user-data-dir={profile}",
        f"--window-size={viewport['width']},{viewport['height']}",
    ]

    async def start(*flags: str) -> Browser | None:
        with log.open("wb") as output:
            process = await processes.spawn(
                [*argv, *flags, "about:blank"], folder, env, output.fileno(), output.fileno()
            )
        return await _announced(process, profile / "DevToolsActivePort")

    # Chromium refuses to start as root with its sandbox on.
    browser = await (start("--no-sandbox") if os.geteuid() == 0 else start())
    if browser is None and _NO_SANDBOX.search(log.read_text(errors="replace")):
        browser = await start("--no-sandbox")
        if browser:
            browser.warning = _UNSANDBOXED
    if browser is None:
        raise RuntimeError(f"Chromium did not start: {_cause(log.read_text(errors='replace'))}")
    return browser


async def _announced(process: asyncio.subprocess.Process, announcement: Path) -> Browser | None:
    deadline = asyncio.get_running_loop().time() + START_SECONDS
    while process.returncode is None and asyncio.get_running_loop().time() < deadline:
        lines = announcement.read_text().split() if announcement.exists() else []
        if len(lines) == 2:
            return Browser(process, int(lines[0]), f"ws://127.0.0.1:{lines[0]}{lines[1]}")
        await asyncio.sleep(0.025)
    return None


def _cause(log: str) -> str:
    """A stack trace follows the line that says why."""
    fatal = re.search(r"FATAL.*", log)
    return fatal[0][:300] if fatal else log[-300:]
