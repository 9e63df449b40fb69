"""Stand-ins for two Ascend C kernels. docs/custom-operators.md says how to build and call them."""

import math

import numpy as np

from aclsim.custom import stand_in

FLOATS = ["float16", "bfloat16", "float32"]


def halved(x):
    if not x.shape or x.shape[-1] % 2:
        raise ValueError(f"x has shape {list(x.shape)}. Give its last axis an even extent.")
    return (*x.shape[:-1], x.shape[-1] // 2)


@stand_in("GeluMul(Tensor x, string? approximate) -> out", dtypes=FLOATS, shapes=halved)
def gelu_mul(x, approximate):
    """The GELU of the first half of the last axis, times the second half."""
    gate, values = np.split(x.astype(np.float32), 2, axis=-1)
    if approximate == "tanh":
        curve = np.tanh(math.sqrt(2 / math.pi) * (gate + 0.044715 * gate**3))
    else:
        curve = np.vectorize(math.erf, otypes=[np.float32])(gate / math.sqrt(2))
    return gate * (1 + curve) / 2 * values


@stand_in(
    "StoreRows(Tensor! cache, Tensor rows, Tensor slots)",
    dtypes=FLOATS,
    dtypes_of={"slots": ["int32", "int64"]},
    partial=["cache"],
)
def store_rows(cache, rows, slots):
    """Row i goes to cache[slots[i]], unless that slot is negative."""
    cache[slots[slots >= 0]] = rows[slots >= 0]
