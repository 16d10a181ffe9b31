"""A fresh headless Chromium for one local trial."""

import asyncio
import os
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


@dataclass
class Browser:
    process: asyncio.subprocess.Process
    port: int
    cdp_ws_url: str


async def launch(
    processes: Processes, chromium: str, folder: Path, env: dict[str, str], config: dict[str, Any]
) -> Browser:
    """Of Kernel's browser settings in `config`, only the viewport applies."""
    viewport = {**DEFAULT_VIEWPORT, **(config.get("viewport") or {})}
    profile, log = folder / "profile", folder / "chromium.log"
    argv = [
        chromium,
        *FLAGS,
        # Chromium refuses to start as root with its sandbox on.
        *(["--no-sandbox"] if os.geteuid() == 0 else []),
        f"--user-data-dir={profile}",
        f"--window-size={viewport['width']},{viewport['height']}",
        "about:blank",
    ]
    with log.open("wb") as output:
        process = await processes.spawn(argv, folder, env, output.fileno(), output.fileno())

    announcement = profile / "DevToolsActivePort"
    deadline = asyncio.get_running_loop().time() + START_SECONDS
    while process.returncode is None and asyncio.get_running_loop().time() < deadline:
        lines = announcement.read_text().split() if announcement.exists() else []
        if len(lines) == 2:
            return Browser(process, int(lines[0]), f"ws://127.0.0.1:{lines[0]}{lines[1]}")
        await asyncio.sleep(0.025)
    raise RuntimeError(f"Chromium did not start: {log.read_text(errors='replace')[-300:]}")
