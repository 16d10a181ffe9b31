"""Runs a task's installs on this machine, once each, in place of the image's layers."""

import asyncio
import fcntl
import hashlib
import os
import re
import shutil
from pathlib import Path

from ...processes import Processes

INSTALL_SECONDS = 900
READY = ".bench-ready"

# How to reach a package registry from here. An install gets no other variable of the host's.
NETWORK_SETTINGS = re.compile(
    r"(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|\w+_CA_(BUNDLE|CERTS)|GIT_SSL_CAINFO"
    r"|NPM_CONFIG_\w+|PIP_\w+|UV_\w+",
    re.IGNORECASE,
)

# npm 12 skips install scripts, by which Claude Code and others fetch their own programs.
INSTALL_SCRIPTS = {"NPM_CONFIG_DANGEROUSLY_ALLOW_ALL_SCRIPTS": "true"}


async def link_installs(
    processes: Processes, installs: Path, tools: Path, cache: Path, env: dict[str, str]
) -> None:
    """Links `tools/<name>` to the cached result of each `installs/<number>-<name>`, in order."""
    tools.mkdir(parents=True, exist_ok=True)
    cache.mkdir(parents=True, exist_ok=True)
    network = {key: value for key, value in os.environ.items() if NETWORK_SETTINGS.fullmatch(key)}
    network = {**INSTALL_SCRIPTS, **network}
    for source in sorted(installs.glob("*-*")):
        name = source.name.split("-", 1)[1]
        target = cache / f"{name}-{digest(source)}"
        (tools / name).unlink(missing_ok=True)
        (tools / name).symlink_to(target)
        if not (target / READY).exists():
            await install(processes, source, target, {**env, **network, "BENCH_TOOLS": str(tools)})


async def install(processes: Processes, source: Path, target: Path, env: dict[str, str]) -> None:
    with open(f"{target}.lock", "w") as lock:
        while not try_lock(lock.fileno()):
            await asyncio.sleep(0.1)
        if (target / READY).exists():
            return
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(source, target, symlinks=True)
        result = await processes.run(["bash", ".install.sh"], target, env, INSTALL_SECONDS)
        if result.return_code != 0:
            said = (result.stderr or result.stdout or "").strip()[-300:]
            raise RuntimeError(f"Installing {source.name.split('-', 1)[1]} failed: {said}")
        (target / READY).touch()


def try_lock(file: int) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def digest(folder: Path) -> str:
    content = hashlib.sha256()
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            content.update(f"{path.relative_to(folder)}\0".encode() + path.read_bytes() + b"\0")
    return content.hexdigest()[:16]
