"""Harbor's Kernel environment, with per-task browser settings and clean-up on every exit.

harbor run -p TASK --env bench_harbor.kernel_env:KernelBrowserEnvironment
"""

import asyncio
import os
from pathlib import Path
from typing import Any, override
from uuid import uuid4

from harbor.environments.base import ExecResult
from harbor.environments.kernel import KernelEnvironment, KernelOptions
from pydantic import Field

from ...browsers.kernel.browser import KernelBrowserOptions
from ...browsers.kernel.lease import Browser
from ...trial_files import read_settings
from ..container import ContainerSandbox
from .containers import Containers
from .vm import CommandTimeoutError, Vm
from .vm_browser import VmBrowser

WATCHDOG_SECONDS = 600


class Options(KernelOptions, KernelBrowserOptions):
    image: str | None = Field(default=None, description="Pulled in place of building the task's.")
    watchdog_seconds: int | None = Field(
        default=None, gt=0, description="The VM deletes its browser after this long unattended."
    )


class KernelBrowserEnvironment(ContainerSandbox, KernelEnvironment):
    options_model = Options
    options: Options

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.options.image:
            self.task_env_config = self.task_env_config.model_copy(
                update={"docker_image": self.options.image}
            )
        if self._docker is not None:
            self._docker = Containers(self, self.options.image)
        if self._api_key:
            self._api_key = self._client.api_key = self._api_key.strip()
        if base_url := os.environ.get("KERNEL_BASE_URL", "").strip():
            self._client.base_url = base_url
            self._persistent_env["KERNEL_BASE_URL"] = base_url
        self._browser = VmBrowser(
            self._client,
            self._resolve_settings(),
            self.options,
            self.trial_paths.trial_dir,
            self.logger,
            needs_docker=self._docker is not None,
            attempts=self._hypeman_create_attempts,
        )

    def _resolve_settings(self) -> dict[str, Any]:
        """Harbor's kwargs, then the task's file, then what neither may change."""
        of_task = read_settings(self.environment_dir)
        self._browser_create_overrides |= {**of_task, "headless": False}
        given: dict[str, Any] = self._browser_create_params | self._browser_create_overrides
        self._watchdog_seconds = self.options.watchdog_seconds or int(
            given.get("timeout_seconds", WATCHDOG_SECONDS)
        )
        self._browser_create_params.setdefault("timeout_seconds", self.options.idle_seconds)
        settings = self._browser_create_kwargs()
        settings["tags"] = {**(self.options.tags or {}), **(settings.get("tags") or {})}
        if settings.get("gpu"):
            settings.pop("memory", None)
        return settings

    @property
    def vm(self) -> Vm:
        return self._browser.vm

    async def acquire(self) -> None:
        """Gets the browser. Called before the trial, its wait counts against no time limit."""
        await self._create_browser()

    @override
    async def _create_browser(self) -> Browser:
        return await self._browser.acquire()

    @override
    async def start(self, force_build: bool) -> None:
        await super().start(force_build)
        await self._browser.begin_video()

    async def release(self) -> None:
        """Deletes the browser at once. Safe at any time, and more than once."""
        await self._browser.release()

    @override
    async def stop(self, delete: bool) -> None:
        try:
            await self._browser.save_video()
        finally:
            # The containers go with the VM: stopping them first would only be paid for.
            await self.release()

    @override
    async def _write_connection_file(self, response: Any) -> None:
        if response.base_url is None:
            del self._persistent_env["KERNEL_BROWSER_BASE_URL"]
        await self.vm.start_watchdog(self._watchdog_seconds)
        await self.vm.call(super()._write_connection_file, response)

    @override
    async def exec(
        self,
        command: str,
        cwd: str | None = None,
        env: dict[str, str] | None = None,
        timeout_sec: int | None = None,
        user: str | int | None = None,
    ) -> ExecResult:
        command, mark = self._as_agent(command, user), uuid4().hex
        try:
            marked = {**(env or {}), "BENCH_EXEC_ID": mark}
            return await super().exec(command, cwd, marked, timeout_sec, user)
        except (asyncio.CancelledError, CommandTimeoutError):
            # An agent that is out of time must not go on working while it is scored.
            await self.vm.kill_marked(f"BENCH_EXEC_ID={mark}")
            raise

    @override
    async def _exec_host(
        self,
        command: str,
        cwd: str | None = None,
        env: dict[str, str] | None = None,
        timeout_sec: int | None = None,
        user: str | int | None = None,
        *,
        include_persistent_env: bool = True,
    ) -> ExecResult:
        variables = self._merge_env(env) if include_persistent_env else env
        return await self.vm.run(command, cwd, variables, timeout_sec, user)

    @override
    async def _upload_host_file(self, source_path: Path | str, target_path: str) -> None:
        await self.vm.call(super()._upload_host_file, source_path, target_path)

    @override
    async def _upload_host_dir(self, source_dir: Path | str, target_dir: str) -> None:
        await self.vm.call(super()._upload_host_dir, source_dir, target_dir)

    @override
    async def _download_host_file(self, source_path: str, target_path: Path | str) -> None:
        await self.vm.call(super()._download_host_file, source_path, target_path)

    @override
    async def _download_host_dir(self, source_dir: str, target_dir: Path | str) -> None:
        # Harbor gives up at the first link, socket or pipe, and so loses every file after it.
        plain = await self.vm.plain_folder(source_dir)
        await self.vm.call(super()._download_host_dir, plain, target_dir)
