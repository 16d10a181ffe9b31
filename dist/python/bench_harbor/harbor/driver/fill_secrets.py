"""Fills in a task's secrets on the instruction's way to the agent, so that no file holds them."""

import os
import re
from typing import Any

from harbor.trial.trial import Trial


def fill_secrets(trial: Trial, names: list[str]) -> None:
    """Each `${NAME}` of `names` becomes that variable's value. All other text stays as it is."""
    task: Any = trial.task
    read = task.step_instruction

    def value(reference: re.Match[str]) -> str:
        return os.environ[reference[1]] if reference[1] in names else reference[0]

    task.step_instruction = lambda step: re.sub(r"\$\{(\w+)\}", value, read(step))
