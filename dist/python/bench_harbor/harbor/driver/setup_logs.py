"""Harbor fetches no logs after a failed set-up, which is when a server's stderr says most."""

import asyncio
import contextlib
from typing import Any

from harbor.trial.trial import Trial

# STDERR_DIR in formats/logs.ts.
STDERR_DIR = "mcp-stderr"
FETCH_SECONDS = 20


def keep_stderr_of_failed_setup(trial: Trial) -> None:
    """Harbor has no hook between a failed step and the environment's end, so `stop` is wrapped."""
    environment: Any = trial.agent_environment
    stop = environment.stop

    async def fetch_then_stop(delete: bool) -> None:
        try:
            for step in trial.result.step_results or []:
                if step.exception_info and not step.agent_execution:
                    target = trial.paths.step_agent_dir(step.step_name) / STDERR_DIR
                    fetch = environment.download_dir(f"/logs/agent/{STDERR_DIR}", target)
                    # There is no such folder when no server was started.
                    with contextlib.suppress(Exception):
                        await asyncio.wait_for(fetch, FETCH_SECONDS)
        finally:
            await stop(delete=delete)

    environment.stop = fetch_then_stop
