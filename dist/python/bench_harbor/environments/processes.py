"""A trial's processes on this machine. They end with it, even if this process is killed."""

import asyncio
import contextlib
import os
import signal
import subprocess
import tempfile
from pathlib import Path

from harbor.environments.base import ExecResult

# Each line on its stdin lists the live process groups. When stdin closes, it ends them, and
# gives them $tenths of a second to do so themselves. A daemon has left its group, and is known
# by the trial's own HOME where there is a /proc.
KEEPER = """
while read -r line; do groups=$line; done
signal() { left=; for group in $groups; do kill -s "$1" -- "-$group" && left=1; done; [ "$left" ]; }
[ "$tenths" = 0 ] || signal TERM
while [ $((tenths -= 1)) -ge 0 ] && signal 0; do sleep 0.1; done
signal KILL
[ -z "$1" ] || for pid in $(grep -lzxF "HOME=$1/home" /proc/[0-9]*/environ | cut -d/ -f3); do
  kill -s KILL "$pid"
done
[ -z "$1" ] || rm -rf "$1" || { sleep 1; chmod -R u+rwX "$1"; rm -rf "$1"; }
"""

# Bash for another sandbox, that ends the processes whose environment has $1 (NAME=value).
KILL_MARKED = """
marked() { grep -lzxF "$1" /proc/[0-9]*/environ 2>/dev/null | cut -d/ -f3; }
kill -TERM $(marked "$1") 2>/dev/null
for _ in {1..20}; do [ -n "$(marked "$1")" ] || exit 0; sleep 0.1; done
kill -KILL $(marked "$1")
"""

TIMED_OUT = 124


class Processes:
    def __init__(self, scratch: Path, grace_seconds: int = 0) -> None:
        """`scratch` is removed once the processes have ended."""
        self._groups: set[int] = set()
        self._keeper = subprocess.Popen(
            ["/bin/sh", "-c", f"tenths={grace_seconds * 10}{KEEPER}", "keeper", str(scratch)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            text=True,
        )

    async def spawn(
        self,
        argv: list[str],
        cwd: Path,
        env: dict[str, str],
        stdout: int,
        stderr: int,
        stdin: int = subprocess.DEVNULL,
    ) -> asyncio.subprocess.Process:
        keeper = self._keeper.stdin
        if keeper is None or keeper.closed:
            raise RuntimeError("The trial's environment has been stopped.")
        process = await asyncio.create_subprocess_exec(
            *argv,
            cwd=cwd,
            env=env,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            start_new_session=True,
        )
        if keeper.closed:
            signal_group(process.pid, signal.SIGKILL)
            return process
        # The number of a group that has emptied may be given to someone else's process.
        self._groups = {group for group in self._groups if signal_group(group, 0)} | {process.pid}
        print(*self._groups, file=keeper, flush=True)
        return process

    async def run(
        self, argv: list[str], cwd: Path, env: dict[str, str], timeout: float | None = None
    ) -> ExecResult:
        """Runs a command to its end. What it leaves in the background lives until `close`."""
        # Files, since a pipe would stay open for as long as a background process holds it.
        with tempfile.TemporaryFile() as stdout, tempfile.TemporaryFile() as stderr:
            process = await self.spawn(argv, cwd, env, stdout.fileno(), stderr.fileno())
            try:
                code = await asyncio.wait_for(process.wait(), timeout)
            except TimeoutError:
                code = TIMED_OUT
            finally:
                if process.returncode is None:
                    signal_group(process.pid, signal.SIGKILL)
            stdout.seek(0)
            stderr.seek(0)
            return ExecResult(
                stdout=stdout.read().decode(errors="replace"),
                stderr=stderr.read().decode(errors="replace"),
                return_code=code,
            )

    async def close(self) -> None:
        if self._keeper.stdin:
            with contextlib.suppress(BrokenPipeError):
                self._keeper.stdin.close()
        await asyncio.to_thread(self._keeper.wait)


def signal_group(group: int, number: int) -> bool:
    try:
        os.killpg(group, number)
    except (ProcessLookupError, PermissionError):
        return False
    return True
