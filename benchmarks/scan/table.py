"""A row for every operator. Those of pointwise operators are made from the sweeps' samples."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import Any

import array_rows
import layer_rows
import numpy as np
import product_rows
import torch
from rows import Data, Row, blank

from aclsim import _ops

from ops.sweep import calls
from ops.sweep.declarations import declared

Table = Callable[[str], Row]
_PERIOD = 16_411  # of a pointwise operator's values: too long for a branch predictor


def _sampled(name: str, data: Data) -> Row:
    operator = declared()[name]
    dtype = calls.usable_dtypes(operator)[0]
    [call] = calls.typical_calls(operator, dtype, (2, 3))
    types, random = calls.tensor_dtypes(operator, dtype), calls.random_for(operator)
    tensors = calls.ordinary_tensors(operator, types, (_PERIOD,), random)
    call = call.changed(**calls.fitted(operator, call.arguments | tensors))
    call = calls.resized(call, tuple(data.x.shape))

    def in_torch(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(in_torch, value))
        return torch.from_numpy(value) if isinstance(value, np.ndarray) else value

    inputs = [in_torch(call.arguments[each.name]) for each in operator.inputs]
    given = [getattr(torch, x.name) if isinstance(x, np.dtype) else x for x in inputs]
    peer = operator.reference.torch
    peer = attrgetter(peer)(torch) if isinstance(peer, str) else partial(peer, torch)
    outputs = [blank(*x.shape, dtype=getattr(torch, x.dtype.name)) for x in call.outputs.values()]
    return Row(partial(peer, *given), *inputs, outputs=outputs)


def rows_at(scale: int) -> Table:
    data, listed = Data(scale), dict[str, Row]()
    for module in (array_rows, layer_rows, product_rows):
        for family in module.FAMILIES:
            listed |= family(data)

    def row(name: str) -> Row:
        """An in-place form may take the row of its twin."""
        if name not in listed and _ops.declared(name).is_twin:
            name = name.removeprefix("Inplace")
        return listed[name] if name in listed else _sampled(name, data)

    return row
