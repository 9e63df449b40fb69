"""Each adapter end to end on host arrays. A row's figure is its share of the direct API's speed."""

from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from typing import Any

import numpy as np
from cases import Case
from contenders import aligned
from timing import Rows, race

import aclsim

CASES = [
    case
    for side in (1001, 4001)
    for case in (
        Case("", "sum", "float32", (side, side), (0,)),
        Case("", "log1p", "float32", (side, side)),
        Case("", "logdet", "float32", (side * side // 64, 8, 8)),
    )
]
DIRECT = {"sum": lambda x: aclsim.reduce_sum(x, 0), "log1p": aclsim.log1p, "logdet": aclsim.logdet}
NUMPY = {
    "sum": lambda x: np.sum(x, 0),
    "log1p": np.log1p,
    "logdet": lambda x: np.linalg.slogdet(x)[1],
}
Runs = dict[str, Callable[[], Any]]


def _direct(case: Case, x: aclsim.Tensor) -> None:
    DIRECT[case.operator](x)
    aclsim.synchronize()


def _numpy(case: Case, data: np.ndarray) -> Runs:
    function = NUMPY[case.operator]
    return {
        "adapter": lambda: np.from_dlpack(function(aclsim.from_dlpack(data))),
        "alone": lambda: function(data),
    }


def _torch(case: Case, data: np.ndarray) -> Runs:
    import torch

    function = {"sum": lambda x: x.sum(0), "log1p": torch.log1p, "logdet": torch.logdet}
    alone = partial(function[case.operator], torch.from_numpy(data))

    def offloaded() -> Any:
        with aclsim.torch.offload():
            return alone()

    return {"adapter": offloaded, "alone": alone}


def _dask(case: Case, data: np.ndarray) -> Runs:
    import dask.array as da

    host = da.from_array(data, chunks=-1, name=False)
    device = host.map_blocks(aclsim.from_dlpack)
    if case.operator == "logdet":
        ours = aclsim.dask.logdet(device)
        theirs = host.map_blocks(NUMPY["logdet"], drop_axis=(1, 2), dtype=data.dtype)
    else:
        ours, theirs = map(NUMPY[case.operator], (device, host))
    return {"adapter": lambda: np.from_dlpack(ours.compute()), "alone": theirs.compute}


def adapters(budget: float) -> Rows:
    for library, make in {"numpy": _numpy, "torch": _torch, "dask": _dask}.items():
        for case in CASES if find_spec(library) else ():
            data = aligned(case.data())
            runs = make(case, data)
            x = aclsim.asarray(data)
            np.testing.assert_array_equal(runs["adapter"](), DIRECT[case.operator](x).numpy())
            direct = {"direct": partial(_direct, case, x)}
            yield f"{library} {case.name}", race(direct | runs, budget, rounds=3)
