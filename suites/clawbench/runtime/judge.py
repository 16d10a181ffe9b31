"""Calls ClawBench's verify.py: `check VERIFY_PY` on the host, `score VERIFY_PY ALIVE` in a task."""

import json
import os
import sys
from pathlib import Path
from runpy import run_path
from typing import Any

DEFAULTS = {
    "base_url": "",
    "api_key": "",
    "model": "deepseek-v4-pro",
    "api_type": "openai-completions",
}
# What the verifier allows the lenient judge. A reasoning model can spend it all before it answers.
LENIENT_TOKENS = 800


def settle_settings() -> dict[str, str]:
    """ClawBench takes an empty variable, or a key's trailing newline, at its word."""
    settings = {}
    for key, default in DEFAULTS.items():
        name = f"CLAWBENCH_JUDGE_{key.upper()}"
        settings[key] = os.environ[name] = os.environ.get(name, "").strip() or default
    return settings


def check(verify: dict[str, Any], settings: dict[str, str]) -> str:
    """Says what is wrong with the judge, or nothing."""
    request = {"url": "https://example.com/cart", "method": "POST", "body": {"item": "lamp"}}
    question = ("Add a lamp to the cart.", {"request": request}, None)
    try:
        answer = verify["call_judge"](
            settings, *question, verify["JUDGE_SYSTEM_LENIENT"], LENIENT_TOKENS
        )
    except Exception as error:
        return f"failed: {type(error).__name__}: {error}"
    if answer["match"] is None:
        return f"gave no verdict within {LENIENT_TOKENS} tokens: {answer['reason']}"
    return ""


def score(verify: dict[str, Any], alive: int) -> None:
    verify["main"]()
    path = Path("/logs/verifier/reward.json")
    path.write_text(json.dumps({**json.loads(path.read_text()), "interceptor_alive": alive}))


if __name__ == "__main__":
    settings = settle_settings()
    verify = run_path(sys.argv[2])
    if sys.argv[1] == "score":
        score(verify, int(sys.argv[3]))
    elif problem := check(verify, settings):
        print(problem.replace(settings["api_key"] or "\0", "[key]"))
