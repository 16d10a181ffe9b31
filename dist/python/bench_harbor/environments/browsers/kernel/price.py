"""Kernel's list price. settings.ts has the same, for estimates."""

from typing import Any

_USD_PER_GIB_SECOND = 0.0000166667
_USD_PER_GPU_SECOND = 0.0008000016


def usd_per_second(settings: dict[str, Any]) -> float:
    if settings.get("gpu"):
        return _USD_PER_GPU_SECOND
    if settings.get("headless"):
        return _USD_PER_GIB_SECOND
    return _USD_PER_GIB_SECOND * (16 if settings.get("memory") == "16GiB" else 8)
