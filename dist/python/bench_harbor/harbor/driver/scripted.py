"""An agent with no model: it runs the task's `scripted-agent` program against its MCP servers."""

import json
from typing import Any, override

from harbor.agents.base import BaseAgent
from harbor.agents.capabilities import AgentCapabilities
from harbor.agents.installed.base import NonZeroAgentExitCodeError
from harbor.environments.base import BaseEnvironment
from harbor.models.agent.context import AgentContext


class ScriptedAgent(BaseAgent):
    capabilities = AgentCapabilities(mcp_servers=True, atif=True)

    def __init__(
        self,
        *args: Any,
        script: str | None = None,
        cost_usd: float = 0,
        version: str = "1",
        **kwargs: Any,
    ) -> None:
        """`cost_usd` is what each trial claims to have cost, for trying out a cost cap."""
        super().__init__(*args, **kwargs)
        self._script = script
        self._cost_usd = cost_usd
        self._version = version

    @staticmethod
    @override
    def name() -> str:
        return "scripted"

    @override
    def version(self) -> str:
        return self._version

    @override
    async def setup(self, environment: BaseEnvironment) -> None:
        if (await environment.exec("command -v scripted-agent")).return_code != 0:
            raise RuntimeError(
                "This task has no script for the scripted agent. Set `script` in [agent_kwargs]."
            )

    @override
    async def run(
        self, instruction: str, environment: BaseEnvironment, context: AgentContext
    ) -> None:
        context.cost_usd = self._cost_usd
        given = {
            "task": environment.environment_name,
            "instruction": instruction,
            "script": self._script,
            "servers": [server.model_dump() for server in self.mcp_servers],
        }
        result = await environment.exec(
            "scripted-agent", env={"BENCH_AGENT_INPUT": json.dumps(given)}
        )
        if result.return_code != 0:
            raise NonZeroAgentExitCodeError(
                f"The script exited with code {result.return_code}: {(result.stderr or '')[-2000:]}"
            )
