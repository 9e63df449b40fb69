"""The error of sum and logdet beside the peers'. Run as `python benchmarks/accuracy.py`."""

from importlib.util import find_spec

import numpy as np
import reference
from cases import Case
from contenders import CONTENDERS
from report import table

RANDOM = np.random.default_rng(0)


def cancelling(shape: tuple[int, int]) -> np.ndarray:
    """Columns whose sums are about a millionth of the sum of their sizes."""
    values = RANDOM.standard_normal(shape)
    return values - values.mean(0) + 1e-6


def conditioned(count: int, n: int, condition: float) -> np.ndarray:
    left, right = np.linalg.qr(RANDOM.standard_normal((2, count, n, n)))[0]
    return left * np.geomspace(condition**0.5, condition**-0.5, n) @ right


def inputs() -> list[tuple[str, Case, np.ndarray]]:
    rows = []
    for dtype in ("float16", "float32", "float64"):
        scale = 2.0**-7 if dtype == "float16" else 1
        for name, values, dims in [
            ("16M same-sign values", RANDOM.random(1 << 24) * scale / 2, ()),
            ("columns of 4M x 4", RANDOM.random((1 << 22, 4)) * scale, (0,)),
            ("cancelling columns of 1M x 16", cancelling((1 << 20, 16)), (0,)),
        ]:
            rows.append((f"sum, {name}", Case("", "sum", dtype, values.shape, dims), values))
    for dtype, worst in (("float32", 1e5), ("float64", 1e12)):
        for count, n in ((500, 8), (10, 200)):
            for condition in (10, worst):
                case = Case("", "logdet", dtype, (count, n, n))
                name = f"logdet, n = {n}, condition {condition:.0e}"
                rows.append((name, case, conditioned(count, n, condition)))
    return rows


def main() -> None:
    libraries, rows = [name for name in CONTENDERS if find_spec(name)], []
    for name, case, values in inputs():
        data = values.astype(case.dtype)
        truth = reference.exact(case, data)
        if case.operator == "logdet":
            data[:, 0] *= np.linalg.slogdet(data).sign[:, None]
        results = [CONTENDERS[library](case, data)[1]() for library in libraries]
        errors = [f"{reference.error_of(case, result, truth):.3g}" for result in results]
        rows.append([name, case.dtype, *errors])
    print(table(["worst error in ULP", "dtype", *libraries], rows))


if __name__ == "__main__":
    main()
