"""Each library at its best on a case of the families, as in contenders.py."""

from typing import Any

import numpy as np
from contenders import Runner, aligned, from_torch, jitted, to_torch, two_phases
from families import FamilyCase, checked_part


def _result_like(case: FamilyCase, data: np.ndarray) -> np.ndarray:
    """An empty array of the result's shape and dtype."""
    small = case.operation.exact(*data[:, :2, :2].astype("d"), *case.attributes)
    dtype = case.dtype if small.dtype.kind == "f" else small.dtype
    return np.zeros((case.side,) * small.ndim, dtype)


def run_aclsim(case: FamilyCase, data: np.ndarray) -> Runner:
    import aclsim

    inputs = [aclsim.asarray(each) for each in data]
    inputs = case.laid_out(inputs, lambda row: row.as_strided(data.shape[1:], (0, 1)))
    name, *arguments = case.operation.aclsim(*inputs, *case.attributes)
    out = aclsim.asarray(_result_like(case, data))
    rows = [aclsim.empty((case.side, 1), "float32") for _ in range(case.operation.row_outputs)]
    return two_phases(name, *arguments, out, *rows), lambda: checked_part(out.numpy())


def run_numpy(case: FamilyCase, data: np.ndarray) -> Runner | None:
    spelling, out = case.operation.numpy, aligned(_result_like(case, data))
    if spelling is None:
        return None
    inputs = [aligned(each) for each in data]
    inputs = case.laid_out(inputs, lambda row: np.broadcast_to(row, data.shape[1:]))
    np.seterr(all="ignore")
    first = np.array(checked_part(spelling(np, *inputs, *case.attributes, out=out)))
    return lambda: spelling(np, *inputs, *case.attributes, out=out), lambda: first


def run_torch(case: FamilyCase, data: np.ndarray) -> Runner:
    import torch

    inputs = case.laid_out(
        [to_torch(each) for each in data], lambda row: row.expand(data.shape[1:])
    )
    out = to_torch(_result_like(case, data))

    def run() -> Any:
        return case.operation.torch(torch, *inputs, *case.attributes, out=out)

    first = run()
    return run, lambda: checked_part(from_torch(first))


def run_jax(case: FamilyCase, data: np.ndarray) -> Runner:
    import jax
    import jax.numpy as jnp

    def compute(arrays: list[jax.Array]) -> jax.Array:
        inputs = case.laid_out(arrays, lambda row: jnp.broadcast_to(row, data.shape[1:]))
        return case.operation.jax(jax, *inputs, *case.attributes)

    run, first = jitted(compute, list(data))
    return run, lambda: checked_part(first())


CONTENDERS = {"aclsim": run_aclsim, "numpy": run_numpy, "torch": run_torch, "jax": run_jax}
