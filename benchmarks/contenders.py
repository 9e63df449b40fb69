"""Each library at its best: data in place, outputs made ahead, compiled where it compiles.

A contender returns a function that runs a case to its end, and one that fetches the result.
"""

from collections.abc import Callable
from importlib.util import find_spec
from typing import Any

import numpy as np
from cases import VIEWS, Case

Runner = tuple[Callable[[], Any], Callable[[], np.ndarray]]


def aligned(array: np.ndarray) -> np.ndarray:
    """A copy that starts on a cache line, as device memory does."""
    room = np.empty(array.nbytes + 64, "u1")
    start = -room.ctypes.data % 64
    copy = room[start : start + array.nbytes].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


def two_phases(name: str, *arguments: Any) -> Callable[[], None]:
    """A function that runs an operator and waits. It has been run once."""
    import aclsim
    from aclsim import aclnn

    phase_one, phase_two = getattr(aclnn, f"{name}_get_workspace_size"), getattr(aclnn, name)
    workspace = aclsim.malloc(phase_one(*arguments)[0])
    wait = aclsim.default_stream().synchronize

    def run() -> None:
        phase_two(workspace, *phase_one(*arguments))
        wait()

    run()
    return run


def run_aclsim(case: Case, data: np.ndarray) -> Runner:
    import aclsim

    x = VIEWS[case.view](aclsim.asarray(data))
    function = getattr(aclsim, "reduce_sum" if case.operator == "sum" else case.operator)
    arguments = (x, case.dims) if case.operator == "sum" else (x,)
    out = function(*arguments)
    keywords = {} if out is x else {"out": out}
    wait = aclsim.default_stream().synchronize

    def run() -> None:
        function(*arguments, **keywords)
        wait()

    return run, out.numpy


def run_numpy(case: Case, data: np.ndarray) -> Runner:
    x = VIEWS[case.view](aligned(data))
    if case.operator == "logdet":
        return lambda: np.linalg.slogdet(x), lambda: np.linalg.slogdet(x)[1]
    if case.operator == "sum":
        axes = case.dims or None
        out = aligned(np.asarray(np.add.reduce(x, axes)))
        return lambda: np.add.reduce(x, axes, out=out), lambda: out
    out = x if case.operator == "log1p_" else aligned(x)
    np.log1p(x, out=out)
    return lambda: np.log1p(x, out=out), lambda: out


def to_torch(array: np.ndarray) -> Any:
    import torch

    if array.dtype == "bfloat16":
        return torch.from_numpy(aligned(array).view("i2")).view(torch.bfloat16)
    return torch.from_numpy(aligned(array))


def from_torch(tensor: Any) -> np.ndarray:
    return (tensor.float() if str(tensor.dtype) == "torch.bfloat16" else tensor).numpy()


def run_torch(case: Case, data: np.ndarray) -> Runner:
    import torch

    def fetch() -> np.ndarray:
        return from_torch(out)

    x = VIEWS[case.view](to_torch(data))
    if case.operator == "logdet":
        sign, out = torch.linalg.slogdet(x)
        return lambda: torch.linalg.slogdet(x, out=(sign, out)), fetch
    if case.operator == "sum":
        out = torch.sum(x, case.dims)
        return lambda: torch.sum(x, case.dims, out=out), fetch
    out = torch.log1p(x, out=x if case.operator == "log1p_" else to_torch(data))
    return lambda: torch.log1p(x, out=out), fetch


def jitted(compute: Callable[[Any], Any], data: Any, in_place: bool = False) -> Runner:
    import jax

    jax.config.update("jax_enable_x64", True)
    x = jax.tree.map(jax.numpy.array, data)
    out = jax.jit(compute)(x)
    # Donating the last result is JAX's `out=`. It pays only where the result is large.
    if in_place:
        step = jax.jit(lambda _, out: compute(out), donate_argnums=1)
    else:
        donated = (1,) if out.nbytes > 1 << 16 else ()
        step = jax.jit(lambda x, _: compute(x), donate_argnums=donated, keep_unused=True)

    def run() -> None:
        nonlocal out
        out = step(x, out).block_until_ready()

    first = np.array(out)
    run()  # compiles
    return run, lambda: first


def run_jax(case: Case, data: np.ndarray) -> Runner:
    import jax.numpy as jnp

    compute = {
        "sum": lambda x: jnp.sum(VIEWS[case.view](x), case.dims or None),
        "logdet": lambda x: jnp.linalg.slogdet(x)[1],
    }.get(case.operator, jnp.log1p)
    return jitted(compute, data, in_place=case.operator == "log1p_")


CONTENDERS = {"aclsim": run_aclsim, "numpy": run_numpy, "torch": run_torch, "jax": run_jax}

# What holds every library to AVX2 on a CPU that has more.
AVX2_ONLY = {
    "ACLSIM_ISA": "avx2",
    "NPY_DISABLE_CPU_FEATURES": "X86_V4 AVX512_ICL AVX512_SPR",
    "OPENBLAS_CORETYPE": "Haswell",
    "ATEN_CPU_CAPABILITY": "avx2",
    "MKL_ENABLE_INSTRUCTIONS": "AVX2",
    "ONEDNN_MAX_CPU_ISA": "AVX2",
    # YNNPACK, which XLA calls for products and sums, ignores the limit, so it is turned off.
    "XLA_FLAGS": "--xla_cpu_max_isa=AVX2 --xla_cpu_experimental_ynn_fusion_type=",
}


def tiny_sum() -> dict[str, Callable[[], Any]]:
    """The yardstick for the cost of a call, under its name: a sum of 256 elements."""
    data = np.ones((16, 4, 4), "f4")
    if not find_spec("torch"):
        return {"numpy.sum (PyTorch is missing)": lambda: np.sum(data)}
    import torch

    tensor = torch.from_numpy(data)
    return {"torch.sum": lambda: torch.sum(tensor)}
