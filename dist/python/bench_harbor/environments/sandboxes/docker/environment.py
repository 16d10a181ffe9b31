"""The `docker` sandbox: Harbor's Docker environment, on an image built beforehand, with a browser.

harbor run -p TASK --env bench_harbor.docker_env:DockerBrowserEnvironment --ek chromium=IMAGE
"""

import asyncio
import contextlib
import json
import os
import secrets
import shlex
import tempfile
from pathlib import Path
from typing import Any, override

from filelock import AsyncFileLock
from harbor.environments.base import ExecResult, OutputCallback
from harbor.environments.docker.docker import DockerEnvironment, DockerOptions
from pydantic import ConfigDict, Field

from ...browsers.base import ComposeProject, Trial, create_browser
from ...processes import KILL_MARKED
from ...trial_files import CONNECTION_FILE, read_settings
from ..container import WORKDIR, ContainerSandbox
from .engine import Container, Remover, client_env, output_of
from .overlay import HOST, overlay

_WRITE_FILE = 'mkdir -p "$(dirname "$0")" && cat >"$0"'
_SETUP_COPY = "/opt/bench/setup.sh"
# The set-up script first takes our files out of the working directory, which may be root's.
_UNPACK = f'cp setup.sh {_SETUP_COPY} && bash setup.sh --unpack && chown -hR "$0" /opt/bench/task'
# A cancelled trial has 3.5 s in all. Its containers go even if it takes longer.
_LOGS_SECONDS = 2.5


class Options(DockerOptions):
    """Any further option is the browser's."""

    model_config = ConfigDict(extra="allow")

    browser: str = Field(default="chromium", description="As --browser names it.")
    image: str | None = Field(default=None, description="Used in place of building the task's.")
    network: str | None = Field(default=None, description="host, or a network to join as well.")
    project_prefix: str = Field(default="bench-", description="A sweep finds containers by it.")


class DockerBrowserEnvironment(ContainerSandbox, DockerEnvironment):
    options_model = Options
    options: Options

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Harbor names the Compose project after it.
        self.session_id = self.options.project_prefix + secrets.token_hex(6)
        if image := self.options.image:
            self.task_env_config = self.task_env_config.model_copy(update={"docker_image": image})
            self._env_vars.prebuilt_image_name = image
        self._main = Container(f"{self.session_id}-main")
        project = ComposeProject(self.session_id, self._main, self.options.network == HOST)
        settings, trial_dir = read_settings(self.environment_dir), self.trial_paths.trial_dir
        trial = Trial(project, self.options.model_extra or {}, settings, trial_dir, self.logger)
        self._browser = create_browser(self.options.browser, trial)
        self._host_ports = AsyncFileLock(
            Path(tempfile.gettempdir(), f"bench-host-ports-{os.getuid()}.lock"),
            run_in_executor=False,
        )
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        self._remover: Remover | None = None
        self._starting: asyncio.Task[None] | None = None
        self._releasing: asyncio.Task[None] | None = None
        self._stopped = asyncio.Event()
        self._image_user = ""
        self._moved_setup: str | None = None

    @property
    def _has_compose_file(self) -> bool:
        return self._environment_docker_compose_path.exists()

    async def acquire(self) -> None:
        """Called before the trial, its waits count against no time limit."""
        if self._releasing is not None:
            raise RuntimeError("The trial's environment has been stopped.")
        # A task's own Compose file means fixed ports, of which this machine has one set.
        if (
            self.options.network == HOST
            and self._has_compose_file
            and not self._host_ports.is_locked
        ):
            await self._host_ports.acquire()
        self._persistent_env.update(await self._browser.acquire())

    @override
    async def start(self, force_build: bool) -> None:
        await self.acquire()
        self._remover = Remover(self.session_id)
        self._starting = asyncio.create_task(self._start_containers(force_build))
        await self._starting

    async def _start_containers(self, force_build: bool) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="bench-compose-")
        path = Path(self._scratch.name, "overlay.yaml")
        main: dict[str, Any] = {"container_name": self._main.name}
        if self.options.image:
            main |= {"image": self.options.image, "pull_policy": "never"}
        of_task = await self._services_of_task(path) if self._has_compose_file else {}
        path.write_text(overlay(main, self._browser.services(), self.options.network, of_task))
        self.extra_docker_compose_paths = [*self.extra_docker_compose_paths, path]
        await super().start(force_build)

        self._image_user = await self._main.inspect("Config.User")
        connection = json.dumps(await self._browser.connection()).encode()
        writing = ["sh", "-c", _WRITE_FILE, CONNECTION_FILE]
        result = await self._main.run(writing, user="root", stdin=connection)
        output_of(result, f"write {CONNECTION_FILE}")

    async def _services_of_task(self, path: Path) -> dict[str, dict[str, Any]]:
        await self._run_docker_compose_command(["config", "--format=json", f"--output={path}"])
        services: dict[str, dict[str, Any]] = json.loads(path.read_text())["services"]
        return services

    async def release(self) -> None:
        """Ends the browser at once, and then the containers. Safe at any time, and again."""
        if self._releasing is None or self._releasing.done():
            self._releasing = asyncio.create_task(self._remove())
        await asyncio.shield(self._releasing)

    async def _remove(self) -> None:
        if self._starting is not None:
            # Compose would otherwise go on making what is being removed.
            self._starting.cancel()
            await asyncio.wait([self._starting])
        await self._browser.release()
        if self._has_agent_begun:
            # After a cancel, Harbor is fetching the logs that show what the agent has spent.
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._stopped.wait(), _LOGS_SECONDS)
        if self._remover is not None and not await self._remover.remove():
            self.logger.warning("Could not remove the containers of %s", self.session_id)
        await self._host_ports.release(force=True)
        if self._scratch is not None:
            self._scratch.cleanup()
        self._cleanup_mounts_compose_file()
        self._cleanup_resources_compose_file()
        self._cleanup_env_compose_file()

    @override
    async def stop(self, delete: bool) -> None:
        self._stopped.set()
        try:
            await self._browser.finish()
        finally:
            await self.release()

    @override
    def _compose_env_vars(self, include_os_env: bool = True) -> dict[str, str]:
        """A task's Compose file can name its own variables, and none of another arm's keys."""
        return {**client_env(), **super()._compose_env_vars(include_os_env=False)}

    @override
    def _startup_env(self) -> dict[str, str]:
        """Harbor writes these to a Compose file, where a key would linger and a "$" expand."""
        return {name: f"${{{name}}}" for name in super()._startup_env()}

    @override
    async def _run_docker_compose_command(
        self,
        command: list[str],
        check: bool = True,
        timeout_sec: int | None = None,
        stdin_data: bytes | None = None,
        on_output: OutputCallback | None = None,
    ) -> ExecResult:
        async def ignore(_line: str, _stream: str) -> None:
            """Harbor ends a cancelled command only if someone listens to it."""

        result = await super()._run_docker_compose_command(
            command, False, timeout_sec, stdin_data, on_output or ignore
        )
        if check and result.return_code != 0:
            # A record keeps the start of an error, and Compose ends with the cause.
            cause = "\n".join((result.stdout or "").strip().splitlines()[-3:])
            raise RuntimeError(f"docker compose {command[0]} failed: {cause}")
        return result

    @override
    async def exec(
        self,
        command: str,
        cwd: str | None = None,
        env: dict[str, str] | None = None,
        timeout_sec: int | None = None,
        user: str | int | None = None,
    ) -> ExecResult:
        if command == self._moved_setup:
            command, self._moved_setup = f"bash {_SETUP_COPY}", None
        command = self._as_agent(command, user)
        user, mark = self._resolve_user(user), secrets.token_hex(16)
        try:
            async with asyncio.timeout(timeout_sec or None):
                result = await self._main.run(
                    ["bash", "-c", command],
                    user=user,
                    cwd=cwd or self.task_env_config.workdir,
                    env={**(self._merge_env(env) or {}), "BENCH_EXEC_ID": mark},
                )
        except (asyncio.CancelledError, TimeoutError) as error:
            # An agent that is out of time must not go on working while it is scored.
            if self._releasing is None:
                killing = ["bash", "-c", KILL_MARKED, "-", f"BENCH_EXEC_ID={mark}"]
                await self._main.run(killing, user=user)
            if isinstance(error, TimeoutError):
                raise RuntimeError(f"Command timed out after {timeout_sec} seconds") from None
            raise
        if result.return_code != 0 and self._releasing is None:
            await self._main.require_running()
        return result

    @override
    async def upload_dir(self, source_dir: Path | str, target_dir: str) -> None:
        """What is uploaded belongs to the user who is to work with it."""
        await super().upload_dir(source_dir, target_dir)
        paths = [f"{target_dir}/{entry.name}" for entry in Path(source_dir).iterdir()]
        if paths and (self.default_user or self._image_user):
            owner = output_of(await self.exec('echo "$(id -u):$(id -g)"'), "find the task's user")
            result = await self._main.run(["chown", "-hR", owner, "--", *paths], user="root")
            output_of(result, f"give {target_dir} to the task's user")
            if Path(source_dir).match(WORKDIR):
                await self._unpack(target_dir, owner)

    async def _unpack(self, workdir: str, owner: str) -> None:
        """Harbor's next command runs the script, which by then is elsewhere."""
        result = await self._main.run(["sh", "-c", _UNPACK, owner], user="root", cwd=workdir)
        output_of(result, f"take the set-up's files out of {workdir}")
        self._moved_setup = "bash " + shlex.quote(f"{workdir.rstrip('/')}/setup.sh")

    @override
    async def download_dir(self, source_dir: str, target_dir: Path | str) -> None:
        await self._main.download_dir(source_dir, Path(target_dir))
