"""Prints src/harbor/driver/facts.ts. Run it with Harbor's own Python when the pin changes."""

import json
from collections.abc import Mapping

from harbor.agents.agent_auth_resolution import PROVIDERS, ProviderAccess, provider_aliases
from harbor.agents.factory import AgentFactory
from harbor.models.agent.name import AgentName


def variables(access: ProviderAccess) -> dict[str, object]:
    return {"keys": access.api_key_candidate_names, "urls": access.base_url_candidate_names}


def agent(name: AgentName) -> dict[str, object]:
    kind = AgentFactory.get_agent_class(name)
    spec = kind.MODEL_CONNECTION
    return {
        "mcp": kind.capabilities.mcp_servers,
        "webSearch": kind.capabilities.native_web_tools,
        "baseUrl": kind.capabilities.base_url,
        "provider": spec and spec.default_provider,
        **variables(spec.agent_provider_access if spec else ProviderAccess()),
    }


def table(name: str, row_type: str, rows: Mapping[str, dict[str, object]]) -> None:
    print(f"\n// prettier-ignore\nexport const {name} = new Map<string, {row_type}>([")
    for key, row in sorted(rows.items()):
        fields = (f"{field}: {json.dumps(value)}" for field, value in row.items() if value)
        print(f'  ["{key}", {{ {", ".join(fields)} }}],')
    print("]);")


print("""/** What the pinned Harbor says of itself. scripts/harbor-facts.py writes this file. */

export interface ProviderFacts {
  /** The variables that may hold its key, and those that may hold another address. */
  keys?: string[];
  urls?: string[];
  /** It has a public address, which takes no call without a key. */
  needsKey?: true;
}

export interface AgentFacts extends Omit<ProviderFacts, "needsKey"> {
  /** It takes MCP servers, `disable_web_search`, and `base_url`. */
  mcp?: true;
  webSearch?: true;
  baseUrl?: true;
  /** That of a model whose name has none. */
  provider?: string;
}""")
table("AGENTS", "AgentFacts", {name.value: agent(name) for name in AgentFactory._AGENT_MAP})
providers = {
    name: {**variables(access), "needsKey": access.base_url is not None}
    for name, access in PROVIDERS.items()
}
aliased = {alias: providers[name] for alias, name in provider_aliases().items()}
table("PROVIDERS", "ProviderFacts", providers | aliased)

patterns: dict[str, list[str]] = {}
for name in AgentFactory._AGENT_MAP:
    for one in getattr(AgentFactory.get_agent_class(name), "ERROR_PATTERNS", []):
        patterns.setdefault(one.exception.__name__, []).append(one.pattern)
print("\n/** By exception, the words in a crashed agent's output for which Harbor raises it. */")
print("// prettier-ignore\nexport const ERROR_PATTERNS = new Map<string, RegExp>([")
for exception, sources in sorted(patterns.items()):
    print(f'  ["{exception}", new RegExp({json.dumps("|".join(dict.fromkeys(sources)))}, "i")],')
print("]);")
