"""A task's browser settings: the body of POST /browsers."""

import json
from pathlib import Path
from typing import Any

CONFIG_FILE = "kernel-config.json"

_USD_PER_GIB_SECOND = 0.0000166667
_USD_PER_GPU_SECOND = 0.0008000016


def read_settings(environment_dir: Path) -> dict[str, Any]:
    path = environment_dir / CONFIG_FILE
    if not path.exists():
        return {}
    try:
        settings = json.loads(path.read_bytes())
    except ValueError as error:
        raise ValueError(f"{path}: is not valid JSON ({error}). Repair it.") from None
    if not isinstance(settings, dict):
        raise ValueError(f"{path}: must be an object of POST /browsers parameters.")
    return settings


def usd_per_second(settings: dict[str, Any]) -> float:
    """Kernel's list price. kernel/settings.ts has the same, for estimates."""
    if settings.get("gpu"):
        return _USD_PER_GPU_SECOND
    return _USD_PER_GIB_SECOND * (16 if settings.get("memory") == "16GiB" else 8)
