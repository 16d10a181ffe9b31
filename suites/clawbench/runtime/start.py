"""Starts ClawBench's own code inside a task: `persona FOLDER` or `intercept`."""

import json
import os
import sys
import tempfile
import traceback
from functools import partial
from importlib import import_module
from pathlib import Path
from shutil import copytree
from typing import Any

HERE = Path(__file__).parent


def persona(folder: str) -> None:
    """Writes the fictional user's files, with the mailbox that the host made for this trial."""
    task = import_module("clawbench.runner.run_support.task")
    mailbox = os.environ["CLAWBENCH_EMAIL"], os.environ["CLAWBENCH_EMAIL_PASSWORD"]
    with tempfile.TemporaryDirectory() as scratch:
        written, _hashes = task.prepare_personal_info(HERE, *mailbox, Path(scratch))
        copytree(written, folder, dirs_exist_ok=True)
    # ClawBench only warns of this, and the instruction promises the file.
    if not Path(folder, "alex_green_resume.pdf").exists():
        sys.exit("ClawBench could not write the persona's résumé.")


def intercept() -> None:
    """Serves the interceptor on the trial's browser, and exits when it stops intercepting."""
    connection = json.loads(Path("/harbor/kernel/connection.json").read_text())
    os.environ["CLAWBENCH_REMOTE_BROWSER_CDP_URL"] = connection["cdp_ws_url"]
    os.environ["CLAWBENCH_RECORDING_MODE"] = "off"
    server: Any = import_module("server")
    # Chromium refuses a debugger that sends an Origin, unless it was started with a flag.
    websocket = server.websocket
    websocket.create_connection = partial(websocket.create_connection, suppress_origin=True)
    handler = server.start_cdp_handler

    # Left alone, the server goes on reporting "ready" after this thread has ended.
    def handle_then_exit(*args: object) -> None:
        try:
            handler(*args)
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(1)

    server.start_cdp_handler = handle_then_exit
    import_module("uvicorn").run(server.app, host="127.0.0.1", port=7878, log_level="warning")


if __name__ == "__main__":
    if sys.argv[1] == "persona":
        persona(sys.argv[2])
    else:
        intercept()
