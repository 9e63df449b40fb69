"""A stretch of a program that starts with a clean device and must leave it so."""

import gc
import itertools
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from unittest import mock

from ._base.errors import AclError, AclValueError, Status
from ._config.settings import configure, settings
from ._kernels.runtime import binding
from ._runtime.device import memory_stats
from ._sanitizer.findings import Finding, collect_findings


class CleanDevice:
    """What the fixture gives a test."""

    def __init__(self, soc: str, findings: list[Finding]) -> None:
        self.soc, self.findings = soc, findings


class Stretch:
    """One use of a clean device. If it has `stopped` part-way, what it leaves is no leak."""

    def __init__(self, device: CleanDevice) -> None:
        self.device, self.stopped = device, False

    def settle(self) -> None:
        """Wait for all queued work, so that its findings are in."""
        if binding.has_framework() and (torch := sys.modules.get("torch")):
            with suppress(RuntimeError):  # a failure that the test has met already
                torch.accelerator.synchronize()  # for the work that it holds on the host
        for device in itertools.count():
            with suppress(AclError):  # a finding is in the list already
                if not binding.synchronize_device(device):
                    return


def _start_afresh() -> None:
    if not binding.has_framework():  # which starts only once
        binding.start_afresh()


@contextmanager
def clean_device(soc: str | None) -> Iterator[Stretch]:
    """Leaks join the findings as the block ends. What was there before it is left alone."""
    with ExitStack() as stack:
        stack.callback(binding.change_settings, binding.settings_in_force()[0])
        before = settings().soc
        configure(sanitize="error", fault=None, soc=before if soc is None else soc)
        if settings().soc != before and binding.has_framework():
            raise AclValueError(
                Status.RT_INVALID,
                f"the test asks for {soc}, but a framework has started on {before} and cannot "
                "change. Run pytest once for each SoC, with `aclsim run --soc`.",
            )
        # For programs that the test starts.
        values = {"sanitize": "error", "soc": settings().soc}
        variables = {binding.variable_of(field): value for field, value in values.items()}
        variables["TASK_QUEUE_ENABLE"] = os.environ.get("TASK_QUEUE_ENABLE", "0")  # see `run`
        stack.enter_context(mock.patch.dict(os.environ, variables))
        if binding.is_fresh():
            stack.callback(_start_afresh)
        device = CleanDevice(settings().soc, stack.enter_context(collect_findings()))
        stretch = Stretch(device)
        stretch.settle()
        for index in range(binding.device_count()):
            memory_stats(index, reset_peak=True)
        mark = binding.overlook_leaks()
        device.findings.clear()

        yield stretch

        stretch.settle()
        if stretch.stopped:
            device.findings.clear()
            return
        if binding.holds_memory_since(mark):
            gc.collect()
        with suppress(AclError):
            binding.report_leaks(mark)
