"""Failures of a build or a pull in the VM that have a known cure, which Docker's output buries."""

import re

from ...browsers.kernel.faults import KernelFault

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


def known_fault(output: str) -> KernelFault | None:
    for sign, cure in _CURES.items():
        if line := re.search(rf".*(?:{sign}).*", output, re.IGNORECASE):
            return KernelFault(f"{cure} Docker said: {line[0].strip()}")
    return None
