"""A Kernel browser whose VM also runs the task."""

from typing import Any, override

from ...browsers.kernel.browser import KernelBrowser
from ...browsers.kernel.faults import CALL_ERRORS, KernelFault
from ...browsers.kernel.lease import Browser
from .vm import Vm


class VmBrowser(KernelBrowser):
    def __init__(self, *args: Any, needs_docker: bool, attempts: int) -> None:
        """Up to `attempts` browsers are tried for one whose VM can run Docker."""
        super().__init__(*args)
        self._needs_docker = needs_docker
        self._attempts = attempts
        self._vm: Vm | None = None

    @property
    def vm(self) -> Vm:
        if self._vm is None:
            raise KernelFault("There is no Kernel browser: the environment has not started.")
        return self._vm

    @property
    @override
    def lost(self) -> bool:
        return self._vm is not None and self._vm.lost

    @override
    async def _find(self) -> Browser:
        for _ in range(self._attempts):
            browser = await super()._find()
            vm = Vm(self._client, browser.session_id)
            if not self._needs_docker or await _can_run_docker(browser, vm):
                self._vm = vm
                return browser
            await self._leases[-1].end()
        raise KernelFault(
            f"None of {len(self._leases)} Kernel browsers had a VM that can run Docker (Hypeman). "
            "Try without the gpu and region settings, or ask Kernel to enable it."
        )

    @override
    async def _end_leases(self) -> None:
        if self._vm is not None:
            self._vm.close()
        await super()._end_leases()


async def _can_run_docker(browser: Browser, vm: Vm) -> bool:
    # Harbor goes by the address alone, whose form Kernel may change at any time.
    if "hypeman" in browser.cdp_ws_url.lower():
        return True
    try:
        return await vm.can_run_docker()
    except (KernelFault, *CALL_ERRORS):
        return False
