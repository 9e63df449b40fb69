"""Prints a hash of the results of many calls. It is the same on every machine and CPU target."""

import hashlib
import sys
from pathlib import Path

import ml_dtypes  # noqa: F401  (teaches NumPy the name bfloat16)
import numpy as np

import aclsim
from aclsim._ops.private.elementwise import FOR_REALS_ONLY, FORMULAS

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from ops.sweep.calls import calls_of_shape, unchecked_calls, usable_dtypes
from ops.sweep.declarations import declared, swept
from ops.sweep.running import own_sample, phase_one, phase_two, run

RANDOM = np.random.default_rng(0)
REALS = ["float16", "bfloat16", "float32", "float64"]
OTHERS = ["complex64", "complex128", "int8", "uint8", "int16", "int32", "int64", "bool"]


def tensor(dtype: str, *shape: int) -> aclsim.Tensor:
    """Made without libm, whose last bits differ between machines."""
    re, im = np.ldexp(RANDOM.random((2, *shape)) - 0.3, RANDOM.integers(-6, 7, (2, *shape)))
    return aclsim.cast(aclsim.asarray(re + 1j * im), dtype)


def show(name: str, results: list[aclsim.Tensor] | list[np.ndarray]) -> None:
    digest = hashlib.sha256()
    for result in results:
        values = np.asarray(result).reshape(-1)
        values = values.view(values.real.dtype)
        with np.errstate(all="ignore"):
            is_nan = values != values
        digest.update(is_nan.tobytes() + values[~is_nan].tobytes())
    print(f"{name:32}{digest.hexdigest()[:32]}")


for dtype in REALS + OTHERS:
    shapes = [(200_003,), (20_001, 3), (1001, 13), (301, 333), (37, 41, 67)]
    views = [view for shape in shapes for x in [tensor(dtype, *shape)] for view in (x, x.T[::-2])]
    show(f"sum {dtype}", [aclsim.reduce_sum(x, a) for x in views for a in (None, *range(x.ndim))])
    show(f"cast {dtype}", [aclsim.cast(views[4], other) for other in REALS + OTHERS])
for dtype in REALS:
    patterns = aclsim.asarray(np.frombuffer(RANDOM.bytes(1 << 20), dtype))
    show(f"log1p {dtype}", [aclsim.log1p(patterns), aclsim.log1p(tensor(dtype, 50_001))])
for dtype in ["float32", "float64", "complex64", "complex128"]:
    batches = [
        tensor(dtype, min(50, 1 + 20_000 // n**2), n, n) for n in (*range(1, 18), 45, 90, 301)
    ]
    show(f"logdet {dtype}", [y for x in batches for y in (aclsim.logdet(x), *aclsim.slogdet(x))])
for operator in swept():
    if not operator.twin:
        dtypes = usable_dtypes(operator)
        calls = [call for dtype in dtypes for call in unchecked_calls(operator, dtype)]
        calls += calls_of_shape(operator, dtypes[0], (7, 41, 203), most=2)
        show(operator.name, [result for call in calls for result in run(call)])
for operator in [each for each in declared().values() if each not in swept()]:
    arguments = own_sample(operator)
    values = [value if isinstance(value, list) else [value] for value in arguments.values()]
    tensors = [x for each in values for x in each if isinstance(x, aclsim.Tensor)]
    for x in tensors:
        if str(x.dtype) in [*REALS, "int8"]:
            x[...] = tensor(str(x.dtype), *x.shape)
    size, executor = phase_one(operator, arguments)
    phase_two(operator, aclsim.malloc(size) if size else None, size, executor)
    show(operator.name, tensors)
for name in FORMULAS:
    ufunc = getattr(np, name)
    wanted = "efdblL?" if name in FOR_REALS_ONLY else "efdFDblL?"
    kinds = {signature[0] for signature in ufunc.types if signature[0] in wanted}
    operands = [[tensor(np.dtype(k).name, 1001) for _ in range(ufunc.nin)] for k in sorted(kinds)]
    show(f"numpy.{name}", [ufunc(*each) for each in operands])
for dtype in ["float32", "float64", "complex64", "complex128"]:
    xp, results = aclsim, []
    for x in (tensor(dtype, 20, 3, 3), tensor(dtype, 2, 17, 17), tensor(dtype, 70, 70)):
        positive = x @ xp.conj(x).mT + xp.eye(x.shape[-1], dtype=dtype)
        results += [xp.linalg.det(x), xp.linalg.solve(positive, x), xp.linalg.cholesky(positive)]
        results += [*xp.linalg.eigh(positive), *xp.linalg.qr(x[..., 1:]), *xp.linalg.svd(x)]
        results += [xp.cumulative_sum(x, axis=-1), xp.prod(x, axis=-2), xp.linalg.vector_norm(x)]
        results += [xp.mean(x, axis=0), xp.var(xp.real(x), axis=-1), xp.sort(xp.real(x))]
    show(f"array API {dtype}", results)
