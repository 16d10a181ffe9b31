"""`bench doctor --live`: one browser and one container, by the route that every trial takes.

Arguments: a scratch folder that holds environment/Dockerfile, a run id, and the options of `check`
as JSON. Prints each step.
"""

import asyncio
import json
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harbor.models.task.config import EnvironmentConfig
from harbor.models.trial.paths import TrialPaths

from .environment import KernelBrowserEnvironment

_IMAGES = "/var/lib/harbor-docker"

# A WebSocket handshake by hand, since Node has had a client only since version 22.
_REACH_BROWSER = """node -e '
const url = require("/harbor/kernel/connection.json").cdp_ws_url.replace(/^ws/, "http");
const headers = { Connection: "Upgrade", Upgrade: "websocket", "Sec-WebSocket-Version": 13,
  "Sec-WebSocket-Key": require("crypto").randomBytes(16).toString("base64") };
const fail = (why) => { console.error(why); process.exit(1); };
require(url.split(":")[0]).get(url, { headers })
  .on("upgrade", () => process.exit(0))
  .on("response", (reply) => fail("The CDP address answered " + reply.statusCode))
  .on("error", (error) => fail("No connection to the CDP address: " + error.code));
'"""


@contextmanager
def step(title: str) -> Iterator[None]:
    began = time.monotonic()
    try:
        yield
    except Exception as error:
        raise RuntimeError(f"{title}: failed. {error}") from None
    print(f"{title}: {time.monotonic() - began:.1f} s", flush=True)


async def report_disk(environment: KernelBrowserEnvironment, when: str) -> None:
    free, size = await environment.vm.disk_bytes(_IMAGES)
    print(f"Disk {when}: {free / 1e9:.1f} GB free of {size / 1e9:.1f} GB", flush=True)


async def check(folder: Path, run_id: str, build_seconds: int = 600, video: bool = False) -> None:
    environment = KernelBrowserEnvironment(
        environment_dir=folder / "environment",
        environment_name="live-check",
        session_id=run_id,
        trial_paths=TrialPaths(folder),
        task_env_config=EnvironmentConfig(build_timeout_sec=build_seconds),
        run_id=run_id,
        max_wait_seconds=30,
        allowance_seconds=build_seconds + 600,
        video=video,
    )
    try:
        with step("Create a browser"):
            await environment.acquire()
        with step("Run a command in its VM"):
            await report_disk(environment, "at the start")
        with step("Start Docker in its VM, and build and start a container"):
            await environment.start(force_build=False)
            await report_disk(environment, "with the image")
        with step("Move a file into the container and back"):
            sent, received = folder / "sent", folder / "received"
            sent.write_text(run_id)
            await environment.upload_file(sent, "/tmp/sent")
            await environment.download_file("/tmp/sent", received)
            if received.read_text() != run_id:
                raise RuntimeError("The file came back changed.")
        with step("Reach the browser from the container, over CDP"):
            result = await environment.exec(_REACH_BROWSER, timeout_sec=60)
            if result.return_code != 0:
                raise RuntimeError(f"Exit code {result.return_code}. {result.stderr}")
        await environment.stop(delete=True)
    finally:
        await environment.release()


async def main(folder: str, run_id: str, options: str) -> None:
    work = asyncio.create_task(check(Path(folder), run_id, **json.loads(options)))
    for name in (signal.SIGINT, signal.SIGTERM):
        # A second cancel would cut the deletion short.
        asyncio.get_running_loop().add_signal_handler(
            name, lambda: work.cancelling() or work.cancel()
        )
    try:
        await work
    except asyncio.CancelledError:
        sys.exit("The check was cancelled.")
    except RuntimeError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
