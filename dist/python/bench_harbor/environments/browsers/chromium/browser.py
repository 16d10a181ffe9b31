"""A fresh headless Chromium. The option `chromium` is its program, or an image that has it."""

import asyncio
import os
import re
import secrets
from pathlib import Path
from typing import Any, override
from urllib.parse import urlsplit

from ...sandboxes.docker.engine import Container, docker, output_of
from ..base import ComposeProject, HostFolder, SimpleBrowser, Trial

_START_SECONDS = 60
_DEFAULT_VIEWPORT = {"width": 1920, "height": 1080}

_FLAGS = [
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
    # Parts of the window that nobody sees here are pages too, and double the cost of a start.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton",
]

_NO_SANDBOX = re.compile("No usable sandbox|SUID sandbox helper|Failed to move to new namespace")
_UNSANDBOXED = (
    "Chromium's sandbox does not work on this machine, so pages are opened without it. To keep "
    "it, install Google Chrome or set BENCH_CHROMIUM to another browser, or use --env docker."
)

_PROFILE = "/tmp/profile"
_UPLOADS = "/opt/bench/uploads"
_AWAIT_ADDRESS = f"""
chmod 1777 {_UPLOADS}
until set -- $(cat {_PROFILE}/DevToolsActivePort 2>/dev/null) && [ $# = 2 ]; do sleep 0.05; done
echo "ws://127.0.0.1:$1$2"
"""
# Prints the address for the task's clients. A task that we did not prepare lacks the program.
_START_PROXY = f"""
proxy=$(upload-proxy "$0" {_UPLOADS} </dev/null 2>/dev/null &)
echo "${{proxy:-$0}}"
"""


def create(trial: Trial) -> SimpleBrowser:
    if isinstance(trial.sandbox, ComposeProject):
        return ChromiumContainer(trial, trial.sandbox)
    return ChromiumProcess(trial, trial.sandbox)


def flags_for(settings: dict[str, Any]) -> list[str]:
    """Of Kernel's browser settings, only the viewport applies. `webmcp` is ours."""
    viewport = {**_DEFAULT_VIEWPORT, **(settings.get("viewport") or {})}
    width, height = viewport["width"], viewport["height"]
    # A window has a least width, and toolbars. Only a kiosk gives its pages the whole screen.
    size = ["--kiosk", f"--screen-info={{{width}x{height}}}", f"--window-size={width},{height}"]
    features = ["--enable-features=WebMCP"] if settings.get("webmcp") else []
    return [*_FLAGS, *features, *size]


class ChromiumContainer(SimpleBrowser):
    """In a container of its own, which shares the task's network and volumes, and has no key."""

    def __init__(self, trial: Trial, project: ComposeProject) -> None:
        super().__init__(trial)
        self._container = Container(f"{project.name}-chromium")
        self._main = project.main

    @override
    def services(self) -> dict[str, Any]:
        # Its own sandbox needs privileges that a container lacks.
        own = ["--no-sandbox", f"--user-data-dir={_PROFILE}", "about:blank"]
        service = {
            "image": self.trial.options["chromium"],
            "container_name": self._container.name,
            "entrypoint": ["chromium", *flags_for(self.trial.settings), *own],
            "network_mode": "service:main",
            "volumes_from": ["main"],
            "cap_drop": ["ALL"],
            # An upload may belong to another user.
            "cap_add": ["DAC_OVERRIDE"],
        }
        return {"bench-chromium": service, "main": {"volumes": [_UPLOADS]}}

    @override
    async def start(self) -> str:
        waiting = ["timeout", str(_START_SECONDS), "sh", "-c", _AWAIT_ADDRESS]
        result = await self._container.run(waiting)
        if result.return_code != 0:
            log = await docker("logs", "--tail=5", self._container.name)
            raise RuntimeError(f"Chromium did not start: {log.stderr}")
        address = (result.stdout or "").strip()
        proxy = await self._main.run(["sh", "-c", _START_PROXY, address])
        return output_of(proxy, "start the proxy for uploads")

    @override
    async def is_running(self) -> bool:
        return await self._container.is_running()


class ChromiumProcess(SimpleBrowser):
    """One of the sandbox's processes, which ends with them."""

    def __init__(self, trial: Trial, folder: HostFolder) -> None:
        super().__init__(trial)
        self._folder = folder
        self._log = folder.path / "chromium.log"

    @override
    async def start(self) -> str:
        # Chromium refuses to start as root with its sandbox on.
        address = await (self._launch("--no-sandbox") if os.geteuid() == 0 else self._launch())
        if address is None and _NO_SANDBOX.search(self._log.read_text(errors="replace")):
            address, self.warning = await self._launch("--no-sandbox"), _UNSANDBOXED
        if address is None:
            cause = _cause(self._log.read_text(errors="replace"))
            raise RuntimeError(f"Chromium did not start: {cause}")
        # A stand-in for Kernel's API finds the browser by the port in its id.
        self.session_id = f"local-{urlsplit(address).port}-{secrets.token_hex(4)}"
        return address

    async def _launch(self, *flags: str) -> str | None:
        folder, profile = self._folder, self._folder.path / "profile"
        argv = [self.trial.options.get("chromium", "chromium"), *flags_for(self.trial.settings)]
        argv += [f"--user-data-dir={profile}", *flags, "about:blank"]
        with self._log.open("wb") as log:
            self._process = await folder.processes.spawn(
                argv, folder.path, folder.env, log.fileno(), log.fileno()
            )
        return await _announced(self._process, profile / "DevToolsActivePort")

    @override
    async def is_running(self) -> bool:
        return self._process.returncode is None


async def _announced(process: asyncio.subprocess.Process, announcement: Path) -> str | None:
    deadline = asyncio.get_running_loop().time() + _START_SECONDS
    while process.returncode is None and asyncio.get_running_loop().time() < deadline:
        lines = announcement.read_text().split() if announcement.exists() else []
        if len(lines) == 2:
            return f"ws://127.0.0.1:{lines[0]}{lines[1]}"
        await asyncio.sleep(0.01)
    return None


def _cause(log: str) -> str:
    """A stack trace follows the line that says why."""
    fatal = re.search(r"FATAL.*", log)
    return fatal[0][:300] if fatal else log[-300:]
