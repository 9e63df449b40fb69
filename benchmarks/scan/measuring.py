"""One operator's call, checked against PyTorch's and timed beside it."""

import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import timing
import torch
from rows import Row
from table import Table

import aclsim
from aclsim import _ops, aclnn

_BUDGET = 0.01  # seconds, for the calls of one library at one size
_TOLERANCE = 0.01  # of the largest value. The sweeps judge accuracy, and this only the meaning.
SCALE = 10  # of the larger input
LEAST_RATIO = 0.25
SLACK = 2  # on the algorithm's growth


class Result(NamedTuple):
    """Seconds at each size, and how the work grows between them."""

    ours: list[float]
    theirs: list[float]
    growth: float
    expected_growth: float

    @property
    def ratio(self) -> float:
        return self.theirs[0] / self.ours[0]

    @property
    def misses(self) -> list[str]:
        usual = SLACK * self.expected_growth
        # Random access slows with size, so PyTorch's growth is allowed too, up to a point.
        grows = self.growth > max(usual, min(self.theirs[1] / self.theirs[0], SLACK * usual))
        return ["slow"] * (self.ratio < LEAST_RATIO) + ["grows"] * grows


def _flat(results: Any) -> list[torch.Tensor]:
    return [results] if isinstance(results, torch.Tensor) else list(results)


def _name_of(dtype: torch.dtype) -> str:
    return str(dtype).removeprefix("torch.")


def _on_device(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_on_device, value))
    if isinstance(value, torch.Tensor) and value.is_meta:
        return aclsim.empty(tuple(value.shape), _name_of(value.dtype))
    if isinstance(value, torch.Tensor) and value.ndim == 2 and value.stride(1) > value.stride(0):
        return _on_device(value.T).T
    return aclsim.asarray(value.contiguous().numpy()) if torch.is_tensor(value) else value


def _blank_like(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_blank_like, value))
    return None if value is None else _on_device(value.to("meta"))


def _tensors_in(value: Any) -> list[aclsim.Tensor]:
    return [x for x in (value if isinstance(value, list) else [value]) if x is not None]


class _Call:
    def __init__(self, name: str, row: Row, results: Any) -> None:
        operator = _ops.declared(name)
        names = [each.name for each in operator.parameters if each.is_input]
        given = dict(zip(names, map(_on_device, row.inputs), strict=True))
        fresh = [each for each in operator.parameters if not each.is_input]
        if fresh:
            like = [results] if isinstance(results, list) else _flat(results)
            pairs = zip(fresh, row.outputs or like, strict=False)
            given |= {each.name: _blank_like(model) for each, model in pairs}
        self.arguments = [given[each.name] for each in operator.parameters]
        written = [each for each in operator.parameters if each.is_written]
        self._shown = _tensors_in(given[(fresh or written)[0].name])[0]
        changed = [x for each in written if each.is_input for x in _tensors_in(given[each.name])]
        self._saved = [(x, aclsim.asarray(x.numpy())) for x in changed]
        self._phase_one = getattr(aclnn, f"{operator.name}_get_workspace_size")
        self._phase_two = getattr(aclnn, operator.name)
        self._workspace = aclsim.malloc(max(self._phase_one(*self.arguments)[0], 1))
        self._wait = aclsim.default_stream().synchronize

    def restore(self) -> None:
        for tensor, saved in self._saved:
            aclsim.memcpy(tensor, saved)

    def run(self) -> None:
        self._phase_two(self._workspace, *self._phase_one(*self.arguments))
        self._wait()

    def agrees_with(self, wanted: torch.Tensor) -> bool:
        """In its first elements."""
        theirs = wanted.detach().reshape(-1)[:4096].numpy().astype(complex)
        ours = self._shown.numpy().reshape(-1)[: len(theirs)].astype(complex)
        largest = np.max(abs(theirs), where=np.isfinite(theirs), initial=0)
        return bool(np.isclose(ours, theirs, 0, _TOLERANCE * largest, equal_nan=True).mean() > 0.99)


def _best(run: Callable[[], Any], before: Callable[[], Any], one_thread: bool) -> float:
    clock = time.process_time if one_thread else time.perf_counter
    times: list[float] = []
    while not times or (sum(times) < _BUDGET and len(times) < 12):
        before()
        began = clock()
        run()
        times.append(clock() - began)
    return min(times)


def _mean_in_turn(calls: Sequence[_Call], one_thread: bool) -> float:
    def run() -> None:
        for call in calls:
            call.run()

    run()
    return _best(run, lambda: [call.restore() for call in calls], one_thread) / len(calls)


def measure(name: str, tables: Sequence[Table], one_thread: bool) -> Result:
    """Both libraries have made the call once before they are timed."""
    rows = [table(name) for table in tables]
    results = [row.peer() for row in rows]
    theirs = [_best(row.peer, lambda: None, one_thread) for row in rows]
    if not one_thread:
        timing.settle()
    ours = []
    for row, wanted in zip(rows, results, strict=True):
        call = _Call(name, row, wanted)
        call.run()
        if not ours and not row.differs and not call.agrees_with(_flat(wanted)[0]):
            raise SystemExit(f"{name}: aclsim and PyTorch disagree")
        ours.append(_best(call.run, call.restore, one_thread))
    result = Result(ours, theirs, ours[1] / ours[0], rows[0].growth)
    if "grows" not in result.misses:
        return result
    # Perhaps only the smaller input fits a cache. Ten copies take as much memory as the larger.
    copies = [_Call(name, rows[0], results[0]) for _ in range(SCALE)]
    return result._replace(growth=ours[1] / _mean_in_turn(copies, one_thread))
