"""`episodes.py CHROMIUM PAGE SEEDS` solves a MiniWoB++ page in BrowserGym, once for each seed."""

import importlib
import re
import sys
from collections.abc import Callable
from typing import Any

import gymnasium
from playwright.sync_api import BrowserType

Find = Callable[[str, str | None], str]


def click_button(goal: str, find: Find) -> list[str]:
    return [f"click({find('button', quoted(goal))!r})"]


def enter_text(goal: str, find: Find) -> list[str]:
    return [
        f"fill({find('textbox', None)!r}, {quoted(goal)!r})",
        f"click({find('button', 'Submit')!r})",
    ]


def quoted(goal: str) -> str:
    return re.findall(r'"(.+?)"', goal)[0]


def solve(page: str, seed: int) -> None:
    env = gymnasium.make(f"browsergym/miniwob.{page}")
    seen, _ = env.reset(seed=seed)

    def find(role: str, name: str | None) -> str:
        return next(
            node["browsergym_id"]
            for node in seen["axtree_object"]["nodes"]
            if node["role"]["value"] == role and name in (None, node["name"]["value"])
        )

    actions = {"click-button": click_button, "enter-text": enter_text}[page](seen["goal"], find)
    rewards = [env.step(action)[1] for action in actions]
    env.close()
    if rewards[-1] != 1:
        sys.exit(f"BrowserGym did not solve {page} with seed {seed}, so it is no baseline.")


def main(chromium: str, page: str, seeds: str) -> None:
    launch = BrowserType.launch

    # BrowserGym takes no program for the second browser that it starts, which shows its chat.
    def launch_ours(self: BrowserType, **options: Any) -> Any:
        return launch(self, **{**options, "executable_path": chromium})

    BrowserType.launch = launch_ours
    importlib.import_module("browsergym.miniwob")
    for seed in range(1, int(seeds) + 1):
        solve(page, seed)


if __name__ == "__main__":
    main(*sys.argv[1:])
