"""What a failed call to Kernel means, and when to make it again."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from typing import Literal

import httpx
from kernel import APIConnectionError, APIError, APIStatusError

# The SDK wraps transport errors, except those met while a download's body is read.
CALL_ERRORS = (APIError, httpx.TransportError)

type InfraKind = Literal["environment", "auth", "quota", "browser_lost"]


class KernelFault(RuntimeError):
    """Kernel failed the trial. `kind` is one of INFRA_KINDS in formats/record.ts."""

    def __init__(self, message: str, kind: InfraKind = "environment") -> None:
        super().__init__(message)
        self.kind = kind


def status_of(error: Exception) -> int | None:
    return error.status_code if isinstance(error, APIStatusError) else None


def code_of(error: Exception) -> object:
    body = getattr(error, "body", None)
    return body.get("code") if isinstance(body, dict) else None


def reason_of(error: Exception) -> str:
    """Kernel's own words, where it gave any."""
    body = getattr(error, "body", None)
    message = body.get("message") if isinstance(body, dict) else None
    return str(message or error)


def is_transient(error: Exception) -> bool:
    if isinstance(error, APIConnectionError | httpx.TransportError):
        return True
    status = status_of(error) or 0
    return status in (408, 409, 429) or status >= 500


def is_full(error: Exception) -> bool:
    """Every browser that the account may have is in use."""
    return code_of(error) in ("org_limit_exceeded", "project_limit_exceeded")


def delay_after(error: Exception, failures: int) -> float:
    """Kernel's Retry-After, else a jittered pause that doubles up to 15 seconds."""
    if isinstance(error, APIStatusError):
        try:
            return min(float(error.response.headers["retry-after"]), 120)
        except (KeyError, ValueError):
            pass
    return min(0.25 * 2.0 ** min(failures, 6), 15) * random.uniform(0.5, 1)


async def retrying[T](tries: int, request: Callable[[], Awaitable[T]]) -> T:
    """Raises the last failure, or the first that another try would meet again."""
    for failures in range(1, tries):
        try:
            return await request()
        except APIError as error:
            if not is_transient(error):
                raise
            await asyncio.sleep(delay_after(error, failures))
    return await request()


def create_fault(error: Exception) -> KernelFault:
    """Why no browser could be had, with the fix."""
    status = status_of(error)
    if is_full(error):
        fix = "Lower --max-browsers, or delete browsers that other runs left"
        return KernelFault(f"No Kernel browser came free. {fix}: {error}", "quota")
    if status == 402 or code_of(error) == "insufficient_plan":
        return KernelFault(f"Your Kernel plan or credit does not allow this: {error}", "quota")
    if status == 401:
        return KernelFault(f"Kernel refused KERNEL_API_KEY: {error}", "auth")
    if status == 403:
        return KernelFault(
            f"Kernel forbids a new browser: {reason_of(error)}\nA spending cap may have been "
            "reached, or the policy of KERNEL_API_KEY may not allow it.",
            "auth" if code_of(error) == "insufficient_scope" else "quota",
        )
    if is_transient(error):
        return KernelFault(f"Kernel could not create a browser: {error}")
    return KernelFault(f"Kernel refused the browser settings: {error}")
