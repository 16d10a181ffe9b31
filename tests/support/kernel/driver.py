"""Runs the body of an async function for each JSON line read, and prints what it returns."""

import asyncio
import json
import sys
import tempfile
import textwrap
from pathlib import Path

from bench_harbor.kernel_env import KernelBrowserEnvironment
from harbor.models.task.config import EnvironmentConfig
from harbor.models.trial.paths import TrialPaths


def make(config=None, container=False, **kwargs):
    """An environment for a task with these browser settings. Without a container it uses the VM."""
    folder = Path(tempfile.mkdtemp(dir="."), "environment").resolve()
    folder.mkdir()
    if config is not None:
        (folder / "kernel-config.json").write_text(json.dumps(config))
    if container:
        (folder / "Dockerfile").write_text("FROM scratch\n")
    return KernelBrowserEnvironment(
        environment_dir=folder,
        environment_name="task",
        session_id=folder.parent.name,
        trial_paths=TrialPaths(folder.parent),
        task_env_config=EnvironmentConfig(workdir="/app"),
        **{"creates_per_minute": 6000, "run_id": "run-1", "shard": "1-1-1", **kwargs},
    )


async def started(*args, **kwargs):
    env = make(*args, **kwargs)
    await env.start(force_build=False)
    return env


def sidecar(env):
    return json.loads((env.trial_paths.trial_dir / "bench-browser.json").read_text())


async def failure(work):
    try:
        await work
    except Exception as error:
        return {"kind": getattr(error, "kind", None), "message": str(error)}
    return None


async def main():
    while line := await asyncio.to_thread(sys.stdin.readline):
        body = textwrap.indent(textwrap.dedent(json.loads(line)), " ")
        try:
            exec(f"async def step():\n global env, task\n{body}", globals())
            reply = {"value": await globals()["step"]()}
        except Exception as error:
            reply = {"error": repr(error)}
        print(json.dumps(reply), flush=True)


asyncio.run(main())
