"""The Docker command line, for what Harbor's own calls to Compose do too coarsely."""

import asyncio
import contextlib
import os
import re
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import IO

from harbor.environments.base import ExecResult

# What the client needs. Harbor's process also holds the keys of every arm.
_CLIENT_VARIABLE = re.compile(
    r"PATH|HOME|TMPDIR|SSH_AUTH_SOCK|(DOCKER|DBUS|XDG|SSL_CERT|LD)_\w+|(HTTPS?|ALL|NO)_PROXY",
    re.IGNORECASE,
)


def client_env() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if _CLIENT_VARIABLE.fullmatch(name)}


async def docker(
    *arguments: str,
    env: dict[str, str] | None = None,
    stdin: bytes = b"",
    stdout: int | IO[bytes] = subprocess.PIPE,
) -> ExecResult:
    process = await asyncio.create_subprocess_exec(
        "docker",
        *arguments,
        env={**client_env(), **(env or {})},
        stdin=subprocess.PIPE,
        stdout=stdout,
        stderr=subprocess.PIPE,
    )
    try:
        said, complained = await process.communicate(stdin)
    finally:
        if process.returncode is None:
            process.kill()
    return ExecResult(
        stdout=(said or b"").decode(errors="replace"),
        stderr=complained.decode(errors="replace"),
        return_code=await process.wait(),
    )


def output_of(result: ExecResult, doing: str) -> str:
    """`doing` completes "Cannot ..."."""
    if result.return_code != 0:
        raise RuntimeError(f"Cannot {doing}: {(result.stderr or '').strip()}")
    return (result.stdout or "").strip()


class ContainerLostError(RuntimeError):
    """Records know it by this name, as a fault that is not the agent's."""


class Container:
    def __init__(self, name: str) -> None:
        self.name = name

    async def run(
        self,
        argv: list[str],
        *,
        user: str | int | None = None,
        cwd: str | None = None,
        env: dict[str, str] | None = None,
        stdin: bytes = b"",
    ) -> ExecResult:
        """Keeps the two outputs apart, and keys off the command line, which `ps` shows."""
        flags = ["--interactive"] if stdin else []
        flags += [f"--user={user}"] if user is not None else []
        flags += [f"--workdir={cwd}"] if cwd else []
        hidden: dict[str, str] = {}
        for name, value in (env or {}).items():
            if _CLIENT_VARIABLE.fullmatch(name):
                flags.append(f"--env={name}={value}")
            else:
                flags.append(f"--env={name}")
                hidden[name] = value
        return await docker("exec", *flags, self.name, *argv, env=hidden, stdin=stdin)

    async def inspect(self, field: str) -> str:
        result = await docker("container", "inspect", f"--format={{{{.{field}}}}}", self.name)
        return output_of(result, f"inspect the container {self.name}")

    async def is_running(self) -> bool:
        try:
            return await self.inspect("State.Running") == "true"
        except RuntimeError:
            return False

    async def require_running(self) -> None:
        # Its recorded state may lag behind its end.
        probe = await self.run(["true"], user="root", cwd="/")
        if probe.return_code != 0:
            raise ContainerLostError(
                "The trial's container ended before the trial did: it was killed, or Docker "
                f"stopped or ran out of memory. {probe.stderr}".strip()
            )

    async def download_dir(self, source: str, target: Path) -> None:
        """Copies files and folders. A link, which could point at this machine's files, stays."""
        with tempfile.TemporaryFile() as archive:
            result = await docker("cp", f"{self.name}:{source}/.", "-", stdout=archive)
            output_of(result, f"copy {source} out of the container")
            archive.seek(0)
            target.mkdir(parents=True, exist_ok=True)
            await asyncio.to_thread(_extract, archive, target)


def _extract(archive: IO[bytes], target: Path) -> None:
    def plain(member: tarfile.TarInfo, folder: str) -> tarfile.TarInfo | None:
        kept = member.isfile() or member.isdir() or member.islnk()
        return tarfile.data_filter(member, folder) if kept else None

    with tarfile.open(fileobj=archive) as tar:
        tar.extractall(target, filter=plain)


class Remover:
    """Removes a Compose project when it is told to, or when this process dies."""

    def __init__(self, project: str) -> None:
        self._process = subprocess.Popen(
            ["bash", str(Path(__file__).with_name("remove.sh")), project],
            env=client_env(),
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    async def remove(self) -> bool:
        """Says whether all is gone."""
        assert self._process.stdin
        if not self._process.stdin.closed:
            with contextlib.suppress(BrokenPipeError), self._process.stdin as stdin:
                stdin.write(b"now\n")
        while self._process.poll() is None:
            await asyncio.sleep(0.05)
        return self._process.returncode == 0
