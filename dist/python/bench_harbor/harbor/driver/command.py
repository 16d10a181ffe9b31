"""Agents that are a command. The task's `run-agent` program starts it, and logs its model calls."""

import json
from typing import override

from harbor.agents.base import BaseAgent
from harbor.agents.capabilities import AgentCapabilities
from harbor.agents.installed.base import NonZeroAgentExitCodeError
from harbor.environments.base import BaseEnvironment
from harbor.models.agent.context import AgentContext


class CommandAgent(BaseAgent):
    capabilities = AgentCapabilities(mcp_servers=True)

    @staticmethod
    @override
    def name() -> str:
        return "command"

    @override
    def version(self) -> str | None:
        """The fingerprint tells one version of its source from another."""
        return None

    @override
    async def setup(self, environment: BaseEnvironment) -> None:
        """All that it needs is in the task."""

    @override
    async def run(
        self, instruction: str, environment: BaseEnvironment, context: AgentContext
    ) -> None:
        servers = [server.model_dump() for server in self.mcp_servers]
        given = json.dumps({"instruction": instruction, "servers": servers})
        result = await environment.exec("run-agent", env={"BENCH_AGENT_INPUT": given})
        if result.return_code != 0:
            # In the words that Harbor has for its own agents, so that one reader serves both.
            raise NonZeroAgentExitCodeError(
                f"Command failed (exit {result.return_code}): the agent's command"
                f"\nstdout: \nstderr: {result.stderr or result.stdout or ''}"
            )


class BasicAgent(CommandAgent):
    @staticmethod
    @override
    def name() -> str:
        return "basic"
