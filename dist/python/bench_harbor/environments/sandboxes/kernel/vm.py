"""Commands in a browser's VM that outlast any one request.

Kernel's `exec` holds a connection open for the whole command, and loses the output if it breaks
or times out. Here a command is spawned at most once and writes to files, which short requests
then read. Every request can therefore be sent again.
"""

import asyncio
import base64
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any
from uuid import uuid4

from harbor.environments.base import ExecResult
from kernel import APIError, AsyncKernel, NotFoundError

from ...browsers.kernel.faults import CALL_ERRORS, KernelFault, delay_after, is_transient, status_of
from ...processes import KILL_MARKED

# Commands go on through an outage of the API. By default the VM's watchdog waits twice as long.
_OUTAGE_SECONDS = 300
_POLL_SECONDS = 20
_HEARTBEAT = "/tmp/bench-heartbeat"

_START = """
mkdir -m 700 "$1" || exit 0
echo $$ >"$1/pid"
(cd "$2" && exec timeout -k 5 "$3" bash -lc "$4") </dev/null >"$1/out" 2>"$1/err"
echo $? >"$1/code" && mv "$1/code" "$1/exit"
"""

# Prints nothing while the command runs; then its exit code on a line, and its output.
_COLLECT = f"""
until [ -e "$1/exit" ]; do
  : >{_HEARTBEAT}
  if ((SECONDS >= {_POLL_SECONDS})); then
    [ -e "$1/pid" ] || {{ echo 126; echo "It never started. Is the VM's disk full?" >&2; }}
    exit 0
  fi
  if read -r pid 2>/dev/null <"$1/pid" && [ ! -d "/proc/$pid" ] && [ ! -e "$1/exit" ]; then
    echo 137; cat "$1/out"; cat "$1/err" >&2; exit 0
  fi
  sleep 0.03
done
: >{_HEARTBEAT}
cat "$1/exit" "$1/out"; cat "$1/err" >&2
"""

# The task may still need its links, so they are taken out of a copy.
_PLAIN_FOLDER = """
odd() { find "$1/" ! -type f ! -type d "${@:2}"; }
[ -n "$(odd "$1" -print -quit)" ] && copy=$(mktemp -d) || exit 0
cp -a "$1/." "$copy" && odd "$copy" -delete && printf %s "$copy" || odd "$1" -delete
"""

# Unikraft, the kind of VM that cannot run Docker, keeps its controls in /uk.
_CAN_RUN_DOCKER = "[ -e /dev/fuse ] && [ ! -e /uk ] && printf yes; exit 0"

# Counts its own sleeps, since the clock of a VM restored from a snapshot can jump.
_WATCHDOG = f"""
exec >/dev/null 2>&1
for ((quiet = 0; quiet < $1; quiet += 2)); do sleep 2; rm {_HEARTBEAT} && quiet=-2; done
curl --fail --retry 10 -X DELETE -H @- "$2" <<<"Authorization: Bearer $KERNEL_API_KEY"
"""


class CommandTimeoutError(RuntimeError):
    pass


class Vm:
    def __init__(self, client: AsyncKernel, session_id: str) -> None:
        self.lost = False
        self._closed = False
        self._client = client
        self._session_id = session_id

    def close(self) -> None:
        """We are deleting the browser, so calls that fail from now on do not mean it was lost."""
        self._closed = True

    async def call[T](self, request: Callable[..., Awaitable[T]], *args: Any, **kwargs: Any) -> T:
        """Makes a request that is safe to repeat, until it works or the browser is gone."""
        failures, give_up_at = 0, None
        while True:
            self._check_open()
            try:
                return await request(*args, **kwargs)
            except CALL_ERRORS as error:
                if status_of(error) != 429 and await self._is_gone():
                    self.lost = not self._closed
                self._check_open()
                failures += 1
                give_up_at = give_up_at or time.monotonic() + _OUTAGE_SECONDS
                if time.monotonic() >= give_up_at or not is_transient(error):
                    raise
                await asyncio.sleep(delay_after(error, failures))

    def _check_open(self) -> None:
        if self.lost:
            raise KernelFault("The Kernel browser went away during the trial.", "browser_lost")
        if self._closed:
            raise KernelFault("The Kernel browser has been released.")

    async def _is_gone(self) -> bool:
        if self._closed or self.lost:
            return False
        try:
            browser = await self._client.browsers.retrieve(self._session_id, timeout=15)
        except APIError as error:
            return isinstance(error, NotFoundError)
        return browser.deleted_at is not None

    async def run(
        self,
        command: str,
        cwd: str | None,
        env: dict[str, str] | None,
        timeout_sec: int | None,
        user: str | int | None,
    ) -> ExecResult:
        folder = f"/tmp/bench-exec-{uuid4().hex}"
        began = time.monotonic()
        arguments = [folder, cwd or ".", str(timeout_sec or 0), command]
        try:
            await self._spawn(_START, arguments, env=env or {}, **_run_as(user))
            stdout = stderr = ""
            while not stdout:
                stdout, stderr = await self._exec(_COLLECT, folder)
        except CALL_ERRORS as error:
            # A VM that has stopped answering is lost, whatever the API says of its browser.
            self.lost = is_transient(error) and not self._closed
            raise
        code, _, stdout = stdout.partition("\n")
        if code in ("124", "137") and timeout_sec and time.monotonic() - began >= timeout_sec:
            raise CommandTimeoutError(f"Command timed out after {timeout_sec} seconds")
        return ExecResult(stdout=stdout, stderr=stderr, return_code=int(code))

    async def plain_folder(self, path: str) -> str:
        """A folder with the files and folders of `path`, and nothing else."""
        copy, _ = await self._exec(_PLAIN_FOLDER, path)
        return copy or path

    async def can_run_docker(self) -> bool:
        answer, _ = await self._exec(_CAN_RUN_DOCKER, "")
        return answer == "yes"

    async def disk_bytes(self, folder: str) -> tuple[int, int]:
        """What is free of the disk that holds the folder, and its size."""
        output, _ = await self._exec('mkdir -p "$1" && df -B1 --output=avail,size "$1"', folder)
        free, size = output.split()[-2:]
        return int(free), int(size)

    async def kill_marked(self, variable: str) -> None:
        """Ends the processes that have `variable` (NAME=value), as far as the VM can be reached."""
        with suppress(KernelFault, TimeoutError, *CALL_ERRORS):
            async with asyncio.timeout(10):
                # The VM sees the processes of its containers too.
                await self._exec(KILL_MARKED, variable)

    async def start_watchdog(self, quiet_seconds: int) -> None:
        """Has the VM delete its own browser once we have sent it no command for that long.

        Kernel's own timeout has to outlast the trial, and never starts while a client that the
        trial left running stays connected.
        """
        url = f"{str(self._client.base_url).rstrip('/')}/browsers/{self._session_id}"
        # A second watchdog, from a repeated request, would steal the heartbeats of the first.
        script = f"mkdir /tmp/bench-watchdog || exit 0\n{_WATCHDOG}"
        env = {"KERNEL_API_KEY": self._client.api_key}
        await self._spawn(script, [str(quiet_seconds), url], env=env, as_root=True)

    async def _spawn(self, script: str, arguments: list[str], **options: Any) -> None:
        spawn, args = self._client.browsers.process.spawn, ["-c", script, "-", *arguments]
        await self.call(spawn, self._session_id, command="bash", args=args, **options)

    async def _exec(self, script: str, argument: str) -> tuple[str, str]:
        reply = await self.call(
            self._client.browsers.process.exec,
            self._session_id,
            command="bash",
            args=["-c", script, "-", argument],
            as_root=True,
            timeout_sec=2 * _POLL_SECONDS,
        )
        stdout, stderr = _decode(reply.stdout_b64), _decode(reply.stderr_b64)
        if reply.exit_code:
            said = stderr.strip().rpartition("\n")[2]
            raise KernelFault(
                f"A command in the browser's VM exited with {reply.exit_code}. {said}"
            )
        return stdout, stderr


def _run_as(user: str | int | None) -> dict[str, Any]:
    if user is None:
        return {}
    return {"as_root": True} if str(user) in ("0", "root") else {"as_user": str(user)}


def _decode(encoded: str | None) -> str:
    return base64.b64decode(encoded or "").decode(errors="replace")
