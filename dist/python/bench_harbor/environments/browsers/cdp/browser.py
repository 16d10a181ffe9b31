"""The browser of a command on this machine, which prints its address and holds it until stopped."""

import asyncio
import ipaddress
import os
import re
import tempfile
from pathlib import Path
from typing import override
from urllib.parse import parse_qsl, unquote, urlsplit

import httpx

from ...processes import Processes
from ..base import SimpleBrowser, Trial

_START_SECONDS = 120
# Time to end a session with a provider.
_STOP_SECONDS = 10
# A log may name a web page, so an HTTP address counts only on a line of its own.
_ADDRESS = re.compile(r"""(wss?://[^\s"'\x1b]+).*\n|^\s*(https?://\S+)\s*\n""", re.MULTILINE)
_SECRET_NAME = re.compile("key|token|secret|auth|jwt|sig|pass|session", re.IGNORECASE)
_TOKEN_LENGTH = 16


class BrowserCommandError(RuntimeError):
    pass


class CommandBrowser(SimpleBrowser):
    usd_per_second = None

    def __init__(self, trial: Trial) -> None:
        super().__init__(trial)
        self._processes: Processes | None = None

    @override
    async def start(self) -> str:
        options, scratch = self.trial.options, Path(tempfile.mkdtemp(prefix="bench-browser-"))
        self._processes = Processes(scratch, grace_seconds=_STOP_SECONDS)
        # This process also holds the keys of every arm.
        env = {name: os.environ[name] for name in options["variables"] if name in os.environ}
        output, errors = scratch / "stdout", scratch / "stderr"
        with output.open("wb") as stdout, errors.open("wb") as stderr:
            self._process = await self._processes.spawn(
                ["bash", "-c", options["command"]],
                Path(options["cwd"]),
                env,
                stdout.fileno(),
                stderr.fileno(),
                stdin=asyncio.subprocess.PIPE,
            )
        printed = await self._await_address(output, errors)
        self._keep_secret(printed)
        self._address = await _resolve(printed) if printed.startswith("http") else printed
        self._keep_secret(self._address)
        if _is_loopback(self._address) and not self.trial.sandbox.shares_host_network:
            raise BrowserCommandError(
                "browser.command printed an address on this machine, which a container cannot "
                "reach. Set BENCH_DOCKER_NETWORK=host, or use --env local."
            )
        return self._address

    async def _await_address(self, output: Path, errors: Path) -> str:
        deadline = asyncio.get_running_loop().time() + _START_SECONDS
        while self._process.returncode is None and asyncio.get_running_loop().time() < deadline:
            found = _ADDRESS.search(output.read_text(errors="replace"))
            await asyncio.sleep(0.05)
            if found and self._process.returncode is None:
                return found[1] or found[2]
        code = self._process.returncode
        how = f"printed none in {_START_SECONDS} s" if code is None else f"exited with {code}"
        said = errors.read_text(errors="replace") or output.read_text(errors="replace")
        # Whole lines, as a record could not mask a key that was cut in two.
        last = "\n".join(re.sub(r"\w+://\S+", "<address>", said).strip().splitlines()[-5:])
        raise BrowserCommandError(
            f"browser.command must print a CDP address and keep running, but it {how}. {last}"
        )

    def _keep_secret(self, address: str) -> None:
        """A client may quote the address in parts, and providers put their token in any of them."""
        url = urlsplit(address)
        query = parse_qsl(url.query.replace("+", "%2B"))
        parts = [*url.path.split("/"), *(value for _, value in query)]
        self.secrets += [
            address,
            *(unquote(login) for login in [url.password or url.username] if login),
            *(value for name, value in query if _SECRET_NAME.search(name)),
            *(part for part in parts if len(part) >= _TOKEN_LENGTH),
        ]

    @override
    async def is_running(self) -> bool:
        # A provider may start a session for each connection, so only a local port is tried.
        url = urlsplit(self._address)
        if url.port and _is_loopback(self._address):
            try:
                (await asyncio.open_connection(url.hostname, url.port))[1].close()
            except OSError:
                return False
        return self._process.returncode is None

    @override
    async def release(self) -> None:
        try:
            await super().release()
        finally:
            if self._processes:
                await self._processes.close()


create = CommandBrowser


async def _resolve(address: str) -> str:
    """The WebSocket address behind an HTTP one."""
    url = urlsplit(address)
    version = url._replace(path=f"{url.path.rstrip('/')}/json/version").geturl()
    # A script may print the address that it chose before its browser listens there.
    transport = httpx.AsyncHTTPTransport(retries=6) if _is_loopback(address) else None
    try:
        async with httpx.AsyncClient(transport=transport, timeout=30) as client:
            return str((await client.get(version)).json()["webSocketDebuggerUrl"])
    except (httpx.HTTPError, ValueError, KeyError, TypeError) as error:
        raise BrowserCommandError(
            "browser.command printed an HTTP address whose /json/version names no browser "
            f"({type(error).__name__}). Print the WebSocket address."
        ) from None


def _is_loopback(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback or host == "0.0.0.0"
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
