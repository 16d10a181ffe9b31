"""The `local` environment: a scratch folder on this machine. Nothing isolates the task."""

import json
import os
import re
import shutil
import tempfile
from pathlib import Path
from typing import Any, override

from harbor.environments.base import BaseEnvironment, ExecResult

from ...browsers.base import HostFolder, Trial, TrialBrowser, create_browser
from ...processes import Processes
from ...trial_files import CONNECTION_FILE, read_settings
from .installs import link_installs

# The absolute paths that Harbor and its agents put in commands.
HARBOR_PATHS = re.compile(
    r"(?<![\w./~$})-])"
    r"(/(?:logs|tests|solution|installed-agent|harbor/kernel|tmp/codex-(?:home|secrets)))"
    r"(?![\w.-])"
)


class LocalEnvironment(BaseEnvironment):
    def __init__(
        self,
        *args: Any,
        browser: str = "chromium",
        node: str | None = None,
        cache_dir: str | None = None,
        root: str | None = None,
        **kwargs: Any,
    ) -> None:
        """`root="/"` suits code with fixed paths, inside a mount namespace of its own."""
        super().__init__(*args, **kwargs)
        self._browser_name = browser
        self._browser_options = kwargs
        self._node = node
        self._cache = Path(cache_dir or Path.home() / ".cache/kernel-benchmarks") / "installs"
        self._given_root = root
        self._root = ""
        self._processes: Processes | None = None
        self._browser: TrialBrowser | None = None
        self._base_env: dict[str, str] = {}

    @staticmethod
    @override
    def type() -> str:
        return "bench-local"

    @override
    def _validate_definition(self) -> None:
        """Any task will do: its Dockerfile is not used."""

    async def acquire(self) -> None:
        """A local browser never has to be waited for."""

    @override
    async def start(self, force_build: bool) -> None:
        # The root is pasted into Harbor's commands, so its path must need no quoting.
        plain = re.fullmatch(r"[\w./-]+", tempfile.gettempdir())
        scratch = Path(tempfile.mkdtemp(prefix="bench-", dir=None if plain else "/tmp")).resolve()
        self._processes = Processes(scratch)
        self._root = (self._given_root or str(scratch / "root")).rstrip("/")
        self._lay_out(scratch)
        await link_installs(
            self._processes,
            self.environment_dir / "installs",
            self._path("/opt/bench/tools"),
            self._cache,
            self._base_env,
        )
        folder = HostFolder(scratch, self._processes, self._base_env)
        settings, trial_dir = read_settings(self.environment_dir), self.trial_paths.trial_dir
        trial = Trial(folder, self._browser_options, settings, trial_dir, self.logger)
        self._browser = create_browser(self._browser_name, trial)
        self._base_env |= await self._browser.acquire()
        connection = await self._browser.connection()
        self._path(CONNECTION_FILE).write_text(json.dumps(connection))
        self._base_env["KERNEL_SESSION_ID"] = connection["session_id"]

    def _lay_out(self, scratch: Path) -> None:
        folders = ["/logs/agent", "/logs/verifier", "/logs/artifacts", "/harbor/kernel"]
        for folder in [*folders, "/usr/local/bin", self._workdir()]:
            self._path(folder).mkdir(parents=True, exist_ok=True)
        for name in ("home", "tmp"):
            (scratch / name).mkdir()
        # Our programs have no file extension, so Node must find no other package.json above them.
        (scratch / "package.json").write_text('{"type": "commonjs"}')
        programs = self._path("/usr/local/bin")
        if (self.environment_dir / "bin").is_dir():
            shutil.copytree(self.environment_dir / "bin", programs, dirs_exist_ok=True)
        path = [str(programs), os.environ.get("PATH", os.defpath)]
        if self._node:
            path.insert(1, str(Path(self._node).parent))
        self._base_env = {
            "PATH": os.pathsep.join(path),
            "HOME": str(scratch / "home"),
            "TMPDIR": str(scratch / "tmp"),
            "LANG": "C.UTF-8",
            "BENCH_ROOT": self._root,
        }

    async def release(self) -> None:
        if self._browser:
            await self._browser.release()
        if self._processes:
            await self._processes.close()

    @override
    async def stop(self, delete: bool) -> None:
        await self.release()

    def _workdir(self) -> str:
        return self.task_env_config.workdir or "/app"

    def _path(self, path: str) -> Path:
        """Where a path of the task is. One that a command printed is below the root already."""
        if self._processes is None:
            raise RuntimeError("The trial's environment has not been started.")
        return Path(path if f"{path}/".startswith(f"{self._root}/") else self._root + path)

    @override
    async def exec(
        self,
        command: str,
        cwd: str | None = None,
        env: dict[str, str] | None = None,
        timeout_sec: int | None = None,
        user: str | int | None = None,
    ) -> ExecResult:
        folder = self._path(cwd or self._workdir())
        assert self._processes
        given = {
            name: self._root + value if HARBOR_PATHS.match(value) else value
            for name, value in (self._merge_env(env) or {}).items()
        }
        moved = HARBOR_PATHS.sub(lambda found: self._root + found[1], command)
        return await self._processes.run(
            ["bash", "-c", moved], folder, {**self._base_env, **given}, timeout_sec
        )

    @override
    async def upload_file(self, source_path: Path | str, target_path: str) -> None:
        copy_file(Path(source_path), self._path(target_path))

    @override
    async def upload_dir(self, source_dir: Path | str, target_dir: str) -> None:
        shutil.copytree(source_dir, self._path(target_dir), symlinks=True, dirs_exist_ok=True)

    @override
    async def download_file(self, source_path: str, target_path: Path | str) -> None:
        copy_file(self._path(source_path), Path(target_path))

    @override
    async def download_dir(self, source_dir: str, target_dir: Path | str) -> None:
        copy_folder(self._path(source_dir), Path(target_dir))


def copy_file(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)


def copy_folder(source: Path, target: Path) -> None:
    """Copies files and folders. Links and sockets, which a task could plant, stay behind."""
    target.mkdir(parents=True, exist_ok=True)
    for entry in source.iterdir():
        if entry.is_symlink():
            continue
        if entry.is_dir():
            copy_folder(entry, target / entry.name)
        elif entry.is_file():
            shutil.copy(entry, target / entry.name)
