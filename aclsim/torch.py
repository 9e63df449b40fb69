"""PyTorch's sum, log1p, logdet and slogdet of CPU tensors, run on the device without a copy.

with aclsim.torch.offload() as report: ...
torch.compile(model, backend="aclsim")
"""

from collections import Counter as _Counter
from collections.abc import Callable as _Callable
from typing import Any as _Any

import torch as _torch

from ._interop import torch as _kernels

__all__ = ["Report", "compile_report", "offload"]


class Report:
    """`offloaded` counts calls by name. `kept` counts the others by name and reason."""

    def __init__(self) -> None:
        self.offloaded: _Counter[str] = _Counter()
        self.kept: _Counter[tuple[str, str]] = _Counter()

    def __str__(self) -> str:
        lines = [f"{count:>7} {name}: offloaded" for name, count in self.offloaded.items()]
        lines += [f"{count:>7} {name}: kept, {why}" for (name, why), count in self.kept.items()]
        return "\n".join(lines) or "no calls"


class _Offload(_torch.overrides.TorchFunctionMode):
    def __init__(self, report: Report) -> None:
        self._report = report

    def __enter__(self) -> Report:
        super().__enter__()  # type: ignore[no-untyped-call]
        return self._report

    def __torch_function__(
        self, function: _Any, types: _Any, args: _Any = (), kwargs: _Any = None
    ) -> _Any:
        if _torch.compiler.is_compiling():  # a graph is being made, and nothing computed
            return function(*args, **(kwargs or {}))
        name = getattr(function, "__name__", "?").removeprefix("linalg_").removeprefix("special_")
        if function not in _kernels.FUNCTIONS:
            if name != "__get__":
                self._report.kept[name, "as aclsim has no such operator"] += 1
            return function(*args, **(kwargs or {}))
        call = _kernels.Call()
        try:
            return call.run(function, args, kwargs or {})
        finally:
            if call.is_offloaded:
                self._report.offloaded[name] += 1
            elif call.why_kept:
                self._report.kept[name, f"as {call.why_kept}"] += 1


def offload() -> _Offload:
    """A block in which this thread's calls are offloaded. It gives a `Report`."""
    return _Offload(Report())


compile_report = Report()
"""The calls of everything compiled with backend="aclsim"."""


def _backend(graph: _torch.fx.GraphModule, example_inputs: _Any) -> _Callable[..., _Any]:
    def run(*inputs: _Any) -> _Any:
        with _Offload(compile_report):
            return graph(*inputs)

    return run
