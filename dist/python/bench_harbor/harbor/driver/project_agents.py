"""Lets Harbor import an agent's class from the user's project, which is the working directory."""

import os
import sys

from harbor.models.trial.config import AgentConfig


def allow_import(agent: AgentConfig) -> None:
    """Only when an arm asks, and last, so that no file of the project stands in for a library."""
    is_foreign = agent.import_path and not agent.import_path.startswith("bench_harbor.")
    if is_foreign and os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
