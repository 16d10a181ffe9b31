"""Harbor's Kernel environment, with per-task browser settings and clean-up on every exit.

harbor run -p TASK --env bench_harbor.kernel_env:KernelBrowserEnvironment
"""

import asyncio
import json
import os
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Any, override
from urllib.parse import parse_qs, urlsplit
from uuid import uuid4

from harbor.environments.base import ExecResult
from harbor.environments.kernel import KernelEnvironment, KernelOptions
from pydantic import Field

from bench_harbor.kernel_container import Containers
from bench_harbor.kernel_faults import KernelFault
from bench_harbor.kernel_lease import Browser, Lease
from bench_harbor.kernel_pace import shared_pace
from bench_harbor.kernel_settings import read_settings, usd_per_second
from bench_harbor.kernel_vm import CommandTimeoutError, Vm

_IDLE_SECONDS = 600
_SIDECAR_FILE = "bench-browser.json"


class Options(KernelOptions):
    run_id: str | None = Field(default=None, description="The browser's bench_run tag.")
    shard: str | None = Field(default=None, description="The browser's bench_shard tag.")
    image: str | None = Field(default=None, description="Pulled in place of building the task's.")
    creates_per_minute: float = Field(default=10, gt=0, description="For this whole process.")
    patience_seconds: float = Field(
        default=900, ge=0, description="How long to wait out a full account or a rate limit."
    )


class KernelBrowserEnvironment(KernelEnvironment):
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
        self._settings = self._resolve_settings()
        self._leases: list[Lease] = []
        self._acquiring: asyncio.Task[Browser] | None = None
        self._releasing: asyncio.Task[None] | None = None
        self._vm: Vm | None = None

    def _resolve_settings(self) -> dict[str, Any]:
        """Harbor's kwargs, then the task's file, then what neither may change."""
        of_task = read_settings(self.environment_dir)
        self._browser_create_params.setdefault("timeout_seconds", _IDLE_SECONDS)
        self._browser_create_overrides |= {**of_task, "headless": False}
        settings = self._browser_create_kwargs()
        ours = {"bench_run": self.options.run_id, "bench_shard": self.options.shard}
        tags = {**(self.options.tags or {}), **(settings.get("tags") or {}), **ours}
        settings["tags"] = {name: value for name, value in tags.items() if value is not None}
        if settings.get("gpu"):
            settings.pop("memory", None)
        return settings

    async def acquire(self) -> None:
        """Gets the browser. Called before the trial, its wait counts against no time limit."""
        await self._create_browser()

    @override
    async def _create_browser(self) -> Browser:
        if self._releasing is not None:
            raise KernelFault("The Kernel browser has been released.")
        self._acquiring = self._acquiring or asyncio.create_task(self._find_browser())
        try:
            return await self._acquiring
        except (Exception, asyncio.CancelledError):
            await self.release()
            raise

    async def _find_browser(self) -> Browser:
        pace = shared_pace(self.options.creates_per_minute)
        for _ in range(self._hypeman_create_attempts):
            lease = Lease(self._client, self._settings, self.logger)
            self._leases.append(lease)
            browser = await lease.create(pace, self.options.patience_seconds)
            self._write_sidecar()
            # Harbor's test for the kind of VM that can run Docker.
            if self._docker is None or "hypeman" in browser.cdp_ws_url.lower():
                self._vm = Vm(self._client, browser.session_id)
                return browser
            await lease.end()
        raise KernelFault(
            f"None of {len(self._leases)} Kernel browsers had a VM that can run Docker (Hypeman). "
            "Try without the gpu and region settings, or ask Kernel to enable it."
        )

    async def release(self) -> None:
        """Deletes the browser at once. Safe at any time, and more than once."""
        if self._releasing is None or self._releasing.done():
            self._releasing = asyncio.create_task(self._end_leases())
        await asyncio.shield(self._releasing)

    async def _end_leases(self) -> None:
        if self._vm is not None:
            self._vm.close()
        if self._acquiring is not None:
            self._acquiring.cancel()
            await asyncio.wait([self._acquiring])
        ended = await asyncio.gather(*(lease.end() for lease in self._leases))
        self._write_sidecar()
        if all(ended):
            await self._client.close()

    @override
    async def stop(self, delete: bool) -> None:
        # The containers go with the VM: stopping them first would only be paid for.
        await self.release()

    def _write_sidecar(self) -> None:
        """As harbor/sidecar.ts describes it. A browser that still runs has no figures yet."""
        browsers = [lease.browser for lease in self._leases if lease.browser]
        if not browsers:
            return
        seconds = sum(lease.seconds for lease in self._leases)
        known = self._releasing is not None
        sidecar = {
            "version": 1,
            "seconds": seconds if known else None,
            "costUsd": seconds * usd_per_second(self._settings) if known else None,
            "lost": self._vm is not None and self._vm.lost,
            "secrets": [secret for browser in browsers for secret in _secrets_of(browser)],
        }
        path = self.trial_paths.trial_dir / _SIDECAR_FILE
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".tmp")
        draft.write_text(json.dumps(sidecar))
        draft.replace(path)

    @override
    async def _write_connection_file(self, response: Any) -> None:
        if response.base_url is None:
            del self._persistent_env["KERNEL_BROWSER_BASE_URL"]
        await self._require_vm().start_watchdog(self._settings["timeout_seconds"])
        await self._repeating(super()._write_connection_file, response)

    def _require_vm(self) -> Vm:
        if self._vm is None:
            raise KernelFault("There is no Kernel browser: the environment has not started.")
        return self._vm

    @override
    async def exec(
        self,
        command: str,
        cwd: str | None = None,
        env: dict[str, str] | None = None,
        timeout_sec: int | None = None,
        user: str | int | None = None,
    ) -> ExecResult:
        mark = uuid4().hex
        try:
            marked = {**(env or {}), "BENCH_EXEC_ID": mark}
            return await super().exec(command, cwd, marked, timeout_sec, user)
        except (asyncio.CancelledError, CommandTimeoutError):
            # An agent that is out of time must not go on working while it is scored.
            await self._require_vm().kill_marked(f"BENCH_EXEC_ID={mark}")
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
        return await self._require_vm().run(command, cwd, variables, timeout_sec, user)

    async def _repeating(self, transfer: Callable[..., Awaitable[None]], *args: Any) -> None:
        await self._require_vm().call(partial(transfer, *args))

    @override
    async def _upload_host_file(self, source_path: Path | str, target_path: str) -> None:
        await self._repeating(super()._upload_host_file, source_path, target_path)

    @override
    async def _upload_host_dir(self, source_dir: Path | str, target_dir: str) -> None:
        await self._repeating(super()._upload_host_dir, source_dir, target_dir)

    @override
    async def _download_host_file(self, source_path: str, target_path: Path | str) -> None:
        await self._repeating(super()._download_host_file, source_path, target_path)

    @override
    async def _download_host_dir(self, source_dir: str, target_dir: Path | str) -> None:
        await self._repeating(super()._download_host_dir, source_dir, target_dir)


def _secrets_of(browser: Browser) -> list[str]:
    urls = [
        browser.cdp_ws_url,
        browser.webdriver_ws_url,
        browser.browser_live_view_url,
        browser.base_url,
    ]
    tokens = parse_qs(urlsplit(browser.cdp_ws_url).query).get("jwt", [])
    return [browser.session_id, *filter(None, urls), *tokens]
