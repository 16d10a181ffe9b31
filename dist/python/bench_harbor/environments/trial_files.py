"""What every sandbox reads about a trial's browser, and what it writes about it."""

import json
from pathlib import Path
from typing import Any

SETTINGS_FILE = "kernel-config.json"
CONNECTION_FILE = "/harbor/kernel/connection.json"
SIDECAR_FILE = "bench-browser.json"


def read_settings(environment_dir: Path) -> dict[str, Any]:
    """A task's browser settings: the body of POST /browsers."""
    path = environment_dir / SETTINGS_FILE
    if not path.exists():
        return {}
    try:
        settings = json.loads(path.read_bytes())
    except ValueError as error:
        raise ValueError(f"{path}: is not valid JSON ({error}). Repair it.") from None
    if not isinstance(settings, dict):
        raise ValueError(f"{path}: must be an object of POST /browsers parameters.")
    return settings


def write_sidecar(
    trial_dir: Path,
    *,
    seconds: float | None,
    usd_per_second: float | None,
    lost: bool,
    secrets: list[str],
    **more: object,
) -> None:
    """As formats/sidecar.ts describes it. `seconds` is None while the browser still runs."""
    sidecar = {
        "version": 1,
        "seconds": seconds,
        "costUsd": None if seconds is None or usd_per_second is None else seconds * usd_per_second,
        "lost": lost,
        "secrets": secrets,
        **more,
    }
    path = trial_dir / SIDECAR_FILE
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".tmp")
    draft.write_text(json.dumps(sidecar))
    draft.replace(path)
