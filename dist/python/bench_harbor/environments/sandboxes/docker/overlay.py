"""Our Compose file for one trial, laid over Harbor's and the task's."""

import json
from typing import Any

HOST = "host"
_RESET = "<reset>"


def overlay(
    main: dict[str, Any],
    added: dict[str, Any],
    network: str | None,
    of_task: dict[str, dict[str, Any]],
) -> str:
    """`of_task` has the services of the task's own file. No `network` means a private one."""
    main = {**main, **added.get("main", {})}
    services: dict[str, dict[str, Any]] = {**added, "main": main}
    networks: dict[str, Any] = {}
    if network == HOST:
        # With no network of their own, services have no names but those in /etc/hosts.
        hosts = [f"{name}:127.0.0.1" for name in of_task]
        for name, own in {"main": {}, **of_task}.items():
            shared = {"network_mode": HOST, "extra_hosts": hosts}
            dropped = dict.fromkeys(own.keys() & {"networks", "ports", "links"}, _RESET)
            built = {"build": {"network": HOST}} if "build" in own else {}
            services[name] = {**services.get(name, {}), **shared, **dropped, **built}
    elif network:
        services["main"] = {**main, "networks": ["default", "bench-shared"]}
        networks["bench-shared"] = {"name": network, "external": True}
    if network != HOST and "network_mode" not in of_task.get("main", {}):
        # Docker Desktop has this name for the machine, and Docker on Linux does not.
        services["main"]["extra_hosts"] = ["host.docker.internal:host-gateway"]
    text = json.dumps({"services": services, "networks": networks}, indent=2)
    # JSON is YAML, but for Compose's tag that takes back what an earlier file said.
    return text.replace(f'"{_RESET}"', "!reset null")
