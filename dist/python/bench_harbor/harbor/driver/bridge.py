"""Runs single Harbor trials for the TypeScript side, which decides what runs when.

Requests arrive on stdin and events leave on stdout, one JSON object per line, matched by `id`.
Every request ends with a `done` event. When stdin closes, even because the parent was killed,
all trials are cancelled and their browsers released.
"""

import asyncio
import contextlib
import json
import os
import signal
import sys
import traceback
from collections.abc import Awaitable, Callable
from typing import Any, TextIO

from harbor.agents.factory import AgentFactory
from harbor.models.trial.config import AgentConfig, TrialConfig
from harbor.trial.hooks import TrialEvent, TrialHookEvent
from harbor.trial.trial import Trial

from .fill_secrets import fill_secrets
from .job_files import write_job_files
from .project_agents import allow_import
from .setup_logs import keep_stderr_of_failed_setup

Request = dict[str, Any]

# GitHub kills a cancelled step after 10 s, and records are still to be written after this.
CANCEL_SECONDS = 4.0
MAX_LINE_BYTES = 16 * 1024 * 1024


class Bridge:
    def __init__(self, events: TextIO) -> None:
        self._events = events
        self._requests: set[asyncio.Task[None]] = set()
        self._cancels: dict[int, asyncio.Event] = {}

    async def serve(self) -> None:
        loop = asyncio.get_running_loop()
        lines = asyncio.StreamReader(limit=MAX_LINE_BYTES)
        await loop.connect_read_pipe(lambda: asyncio.StreamReaderProtocol(lines), sys.stdin)
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, lines.feed_eof)
        try:
            async for line in lines:
                self._accept(json.loads(line))
        finally:
            for cancel in self._cancels.values():
                cancel.set()
            await asyncio.gather(*self._requests)

    def _accept(self, request: Request) -> None:
        if request["op"] == "cancel":
            self._cancels.get(request["id"], asyncio.Event()).set()
            return
        self._cancels[request["id"]] = asyncio.Event()
        task = asyncio.create_task(self._answer(request))
        self._requests.add(task)
        task.add_done_callback(self._requests.discard)

    async def _answer(self, request: Request) -> None:
        handlers: dict[str, Callable[[Request], Awaitable[Any]]] = {
            "trial": self._trial,
            "check_agent": check_agent,
            "write_job": write_job,
        }
        try:
            self._emit(request, "done", result=await handlers[request["op"]](request))
        except (Exception, SystemExit) as error:
            traceback.print_exc()
            fault = {"type": type(error).__name__, "message": str(error)}
            self._emit(request, "done", error={**fault, "kind": getattr(error, "kind", None)})
        finally:
            del self._cancels[request["id"]]

    def _emit(self, request: Request, event: str, **fields: Any) -> None:
        with contextlib.suppress(BrokenPipeError):
            self._events.write(json.dumps({"id": request["id"], "event": event, **fields}) + "\n")
            self._events.flush()

    async def _trial(self, request: Request) -> None:
        try:
            config = TrialConfig.model_validate(request["config"])
            allow_import(config.agent)
            trial = await Trial.create(config)
        except (ValueError, ImportError) as error:
            raise TrialConfigError(str(error)) from error
        # Each of our sandboxes has `acquire` and `release`; see contracts/environment.ts.
        environment: Any = trial.agent_environment
        keep_stderr_of_failed_setup(trial)
        fill_secrets(trial, request.get("secrets", []))

        async def on_agent_start(_: TrialHookEvent) -> None:
            self._emit(request, "agent")

        async def run() -> None:
            await environment.acquire()
            self._emit(request, "acquired")
            trial.add_hook(TrialEvent.AGENT_START, on_agent_start)
            await trial.run()

        running = asyncio.create_task(run())
        cancel = asyncio.create_task(self._cancels[request["id"]].wait())
        await asyncio.wait([running, cancel], return_when=asyncio.FIRST_COMPLETED)
        released = asyncio.create_task(environment.release())
        if running.done():
            await asyncio.wait([released, cancel], return_when=asyncio.FIRST_COMPLETED)
            if cancel.done():
                await asyncio.wait([released], timeout=CANCEL_SECONDS)
            cancel.cancel()
            running.result()
            return
        # Harbor fetches logs before it deletes a browser, which could use up the time we have.
        running.cancel()
        await asyncio.wait([running, released], timeout=CANCEL_SECONDS - 0.5)
        # Harbor gives up a hung teardown on a second cancel, and then writes its result.
        running.cancel()
        await asyncio.wait([running], timeout=0.5)


class TrialConfigError(Exception):
    """Records know it by this name, as a fault that another try would meet again."""


async def check_agent(request: Request) -> None:
    """Raises for bad options or credentials."""
    config = AgentConfig.model_validate(request["config"])
    allow_import(config)
    AgentFactory.run_preflight(config)
    capabilities = AgentFactory.get_agent_class_from_config(config).capabilities
    if request.get("needs_mcp") and not capabilities.mcp_servers:
        raise ValueError("Its toolset needs capabilities.mcp_servers = True in the agent's class.")


async def write_job(request: Request) -> None:
    await asyncio.to_thread(write_job_files, request["dir"], request["config"], request["trials"])


def main() -> None:
    # Whatever a library prints must not land between our events.
    events = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    asyncio.new_event_loop().run_until_complete(Bridge(events).serve())
    # An ordinary exit would wait for any trial whose teardown is stuck.
    os._exit(0)


if __name__ == "__main__":
    main()
