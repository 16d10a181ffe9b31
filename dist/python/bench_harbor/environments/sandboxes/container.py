"""What the sandboxes that run a task in a container have in common."""

import shlex
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path
from typing import override

from harbor.environments.base import BaseEnvironment

WORKDIR = "steps/*/workdir"
# Set-up takes these out of the working directory.
_SET_UP_FILES = {"setup.sh", ".bench-task"}


class ContainerSandbox(BaseEnvironment):
    """Runs the agent through `as-agent`, where a task has that program: see tasks/site/add.ts."""

    _is_agents_turn = False
    _has_agent_begun = False

    @override
    @contextmanager
    def scoped_exec_env(self, env: dict[str, str]) -> Generator[None]:
        """Harbor enters this to set the agent up and to run it, and for nothing else."""
        before, self._is_agents_turn = self._is_agents_turn, True
        self._has_agent_begun = True
        try:
            with super().scoped_exec_env(env):
                yield
        finally:
            self._is_agents_turn = before

    def _as_agent(self, command: str, user: str | int | None) -> str:
        """Harbor's agents name a user only for their own chores, such as installing packages."""
        if not self._is_agents_turn or user is not None:
            return command
        return f"exec $(command -v as-agent) bash -c {shlex.quote(command)}"

    @override
    async def upload_file(self, source_path: Path | str, target_path: str) -> None:
        await super().upload_file(source_path, target_path)  # type: ignore[safe-super]
        if self._is_agents_turn:
            await self._give_to_root([target_path])

    @override
    async def upload_dir(self, source_dir: Path | str, target_dir: str) -> None:
        await super().upload_dir(source_dir, target_dir)  # type: ignore[safe-super]
        if self._is_agents_turn or Path(source_dir).match(WORKDIR):
            names = {entry.name for entry in Path(source_dir).iterdir()} - _SET_UP_FILES
            await self._give_to_root([f"{target_dir}/{name}" for name in names])

    async def _give_to_root(self, paths: list[str]) -> None:
        """An upload keeps its owner on this machine, whose files `as-agent` could not change."""
        if paths:
            give = shlex.join(["chown", "-hR", "0:0", "--", *paths])
            await self.exec(f"! command -v as-agent || {give}", user="root")
