"""Harbor's Docker in the VM, with pulls from a private registry and no limit on a command."""

import os
import re
import shlex
import tempfile
from pathlib import Path
from typing import Any, override

from harbor.environments.base import ExecResult
from harbor.environments.dind_compose import DinDComposeOps
from harbor.environments.docker import ENV_COMPOSE_NAME, write_env_compose_file
from harbor.environments.kernel_docker import _COMPOSE_DIR, _KernelDocker

from ...browsers.kernel.faults import CALL_ERRORS, KernelFault, is_transient

_DAEMON_TRIES = 3

# For failures of a build or a pull, whose cause Docker's output buries.
_CURES = {
    r"toomanyrequests|429 Too Many Requests|pull rate limit": (
        "The image's registry has refused further pulls, as Docker Hub does for those with no "
        "login. Pass --registry to pull from one of your own, or a mirror as --base-image."
    ),
    r"no space left on device|ENOSPC": (
        "The disk of the browser's VM is full. Pass --registry, so that the image is pulled and "
        "not built there, or use --env docker --browser kernel."
    ),
}

# The login is gone from the VM before any container, and so any agent, starts.
_PULL = """
export DOCKER_CONFIG=$(mktemp -d)
trap 'rm -rf "$DOCKER_CONFIG"' EXIT
for pause in 0 1 4; do
  sleep $pause
  if [ -n "${{LOGIN-}}" ]; then
    docker login --username "${{LOGIN%%:*}}" --password-stdin {server} <<<"${{LOGIN#*:}}" ||
      continue
  fi
  docker pull --quiet {image} && exit 0
done
exit 1
"""


class Containers(_KernelDocker):
    """`image`, when given, is ours: the only one that BENCH_REGISTRY_AUTH is ever sent for."""

    def __init__(self, env: Any, image: str | None) -> None:
        super().__init__(env)
        self._image = image

    @override
    async def start(self, force_build: bool) -> None:
        try:
            await super().start(force_build)
        except KernelFault:
            raise
        except (RuntimeError, *CALL_ERRORS) as error:
            if fault := _known_fault(str(error)):
                raise fault from error
            raise

    @override
    async def _stage_generated_compose_files(self) -> None:
        await super()._stage_generated_compose_files()
        variables = self._env._startup_env()
        if not any("$" in value for value in variables.values()):
            return
        # Compose would expand what follows a "$", and so change a password that has one.
        literal = {name: value.replace("$", "$$") for name, value in variables.items()}
        with tempfile.TemporaryDirectory() as folder:
            path = write_env_compose_file(Path(folder) / ENV_COMPOSE_NAME, literal)
            await self._stage_file_to_host(path, f"{_COMPOSE_DIR}/{ENV_COMPOSE_NAME}")

    @override
    async def _start_docker_daemon(self) -> None:
        for tries in range(1, _DAEMON_TRIES + 1):
            try:
                await super()._start_docker_daemon()
                break
            except CALL_ERRORS as error:
                if tries == _DAEMON_TRIES or not is_transient(error):
                    raise
                if await self._daemon_came_up():
                    break
        if self._image and self._use_prebuilt:
            await self._pull(self._image)

    async def _daemon_came_up(self) -> bool:
        """Whether a request that seemed to fail started it after all. Two would clash."""
        result = await self._host_exec(
            "sleep 2; [ -e /tmp/harbor-dockerd.log ] || exit 1; "
            "for _ in {1..60}; do docker info >/dev/null && exit 0; sleep 1; done; exit 1"
        )
        return result.return_code == 0

    async def _pull(self, image: str) -> None:
        first = image.split("/")[0]
        server = first if re.search(r"[.:]|^localhost$", first) else "docker.io"
        result = await self._env._exec_host(
            _PULL.format(server=shlex.quote(server), image=shlex.quote(image)),
            env={"LOGIN": os.environ.get("BENCH_REGISTRY_AUTH", "").strip()},
            user="root",
            include_persistent_env=False,
        )
        if result.return_code != 0:
            reason = (result.stderr or "").strip().rpartition("\n")[2]
            raise _known_fault(result.stderr or "") or KernelFault(
                f"The browser's VM cannot pull {image}: {reason}\n"
                "If the registry is private, set BENCH_REGISTRY_AUTH to USER:PASSWORD."
            )

    @override
    async def exec(self, command: str, *args: Any, **kwargs: Any) -> ExecResult:
        # Harbor's Kernel class would end an agent after an hour, whatever the task allows.
        return await DinDComposeOps.exec(self, command, *args, **kwargs)


def _known_fault(output: str) -> KernelFault | None:
    for sign, cure in _CURES.items():
        if line := re.search(rf".*(?:{sign}).*", output, re.IGNORECASE):
            return KernelFault(f"{cure} Docker said: {line[0].strip()}")
    return None
