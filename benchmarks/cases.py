"""What is timed, and the target of each class."""

import math
from typing import NamedTuple

import families
import ml_dtypes  # noqa: F401  (teaches NumPy the name bfloat16)
import numpy as np
import products


class Target(NamedTuple):
    mean: float | None  # of the ratios, fastest peer's time over ours
    least: float | None
    share: float | None = None  # of the machine's limit, for the cases marked `at_limit`


TARGETS = {
    "sum, floating": Target(2.2, 0.95, 0.85),
    "sum, integer": Target(2, 0.9),
    "sum": Target(None, None),  # both, in stored results
    "log1p": Target(3, 1.8),
    "log1p, beyond the cache": Target(None, None, 0.7),
    "logdet, n = 2": Target(None, None),  # in stored results
    "logdet, small": Target(14, 3),
    "logdet, medium": Target(6, 3),
    "logdet, large": Target(2.2, 1.5, 0.85),
    families.POINTWISE: Target(1.3, 0.8),
    families.REDUCTION: Target(1.3, 0.8),
    products.PRODUCT: Target(1.1, 0.85, 0.85),
    products.BFLOAT16_PRODUCT: Target(None, None),  # judged against aclsim's own float32
    products.CONVOLUTION: Target(0.8, 0.5),
    families.LAYER: Target(1.3, 0.9),
}
BFLOAT16_OVER_FLOAT32 = Target(None, 0.9)
MODELS = Target(1.0, 0.8)  # over PyTorch's CPU device
BEYOND_CACHE = 128e6  # bytes

VIEWS = {
    "": lambda x: x,
    "transposed": lambda x: x.T,
    "inner slice": lambda x: x[:, 5:-7],
    "every other row": lambda x: x[::2],
    "every other column": lambda x: x[:, ::2],
}


class Case(NamedTuple):
    group: str
    operator: str  # sum, log1p, log1p_ or logdet
    dtype: str
    shape: tuple[int, ...]
    dims: tuple[int, ...] = ()
    view: str = ""

    @property
    def name(self) -> str:
        words = [self.operator, self.dtype, "x".join(map(str, self.shape)), self.view]
        if self.operator == "sum":
            words.append(f"axis {','.join(map(str, self.dims))}" if self.dims else "all")
        return " ".join(filter(None, words))

    @property
    def nbytes(self) -> int:
        stand_in = np.broadcast_to(np.zeros((), self.dtype), self.shape)
        return VIEWS[self.view](stand_in).nbytes

    @property
    def work(self) -> tuple[str, float]:
        """The machine's limit that binds, and how much is done in its unit."""
        if self.operator == "sum":
            return "read", self.nbytes
        if self.operator != "logdet":
            return "copy", self.nbytes
        dtype = np.dtype(self.dtype)
        real_operations = 2 / 3 * self.shape[-1] * math.prod(self.shape)
        return f"fma{np.finfo(dtype).bits}", real_operations * (4 if dtype.kind == "c" else 1)

    @property
    def at_limit(self) -> bool:
        if self.operator == "logdet":
            return self.shape[-1] >= 4096
        return self.nbytes >= BEYOND_CACHE and self.view in ("", "transposed")

    def data(self) -> np.ndarray:
        random, dtype = np.random.default_rng(0), np.dtype(self.dtype)
        if dtype.kind in "ib":
            return random.integers(0, 2 if dtype.kind == "b" else 100, self.shape, "i1").astype(
                dtype
            )
        wide = "f8" if dtype.name in ("float64", "complex128") else "f4"
        draw = random.standard_normal if self.operator == "logdet" else random.random
        values = draw(self.shape, wide)
        if dtype.kind == "c":
            values = values + 1j * draw(self.shape, wide)
        elif self.operator == "logdet":
            values[..., 0, :] *= np.linalg.slogdet(values)[0][..., None]
        elif self.operator != "sum":
            values = values * 8 - 0.9 * (self.operator == "log1p")  # in place, it is repeated
        elif dtype == "float16":
            values /= 1024  # so that the sum stays finite
        return values.astype(dtype)


def _sums() -> list[Case]:
    def case(
        dtype: str, megabytes: float, shape: tuple[int, ...], dims: tuple[int, ...], view: str = ""
    ) -> Case:
        rest = -math.prod(shape) * np.dtype(dtype).itemsize
        shape = tuple(int(megabytes * 1e6 / rest) | 1 if n < 0 else n for n in shape)
        group = "sum, integer" if np.dtype(dtype).kind in "ib" else "sum, floating"
        return Case(group, "sum", dtype, shape, dims, view)

    cases = []
    sizes = [1, 8, 48, 256]
    dtypes = ["float32", "float16", "float64", "bfloat16", "complex64", "int8", "int16", "bool"]
    patterns = [
        ((-1,), ()),
        ((-1, 1021), (1,)),
        ((-1, 1021), (0,)),
        ((23, -1, 131), (1,)),
        ((7, 19, -1, 67), (0, 2)),
        ((-1, 3), (0,)),
        ((-1, 3), (1,)),
        ((-1, 53), (1,)),
    ]
    for row, dtype in enumerate(dtypes):
        for column, (shape, dims) in enumerate(patterns):
            megabytes = sizes[(row + column) % len(sizes)]
            if shape[-1] == 3:
                megabytes = min(megabytes, 12 * np.dtype(dtype).itemsize)  # at most 4M rows
            cases.append(case(dtype, megabytes, shape, dims))
    for dtype in ("float32", "float64"):
        cases += [case(dtype, size, (-1, 4100), (1,)) for size in (1, 4, 16, 64, 128, 256)]
    for index, view in enumerate(list(VIEWS)[1:]):
        for axis in (0, 1):
            cases.append(case("float32", 48, (-1, 1501), (axis,), view))
            cases.append(case(dtypes[1 + 2 * index % 7], 8, (-1, 1501), (axis,), view))
    return cases


def _logarithms() -> list[Case]:
    cases = []
    for dtype in ("float16", "bfloat16", "float32", "float64"):
        for operator in ("log1p", "log1p_"):
            cases += [Case("log1p", operator, dtype, (n,)) for n in (100_003, 700_001, 4_000_037)]
        beyond = int(BEYOND_CACHE) // np.dtype(dtype).itemsize + 1
        cases.append(Case("log1p, beyond the cache", "log1p", dtype, (beyond,)))
    return cases


def _determinants() -> list[Case]:
    orders = {
        "logdet, small": [2, 3, 4, 7, 11, 16],
        "logdet, medium": [17, 32, 45, 77, 130, 256],
        "logdet, large": [512, 1001, 2050, 4096],
    }
    return [
        Case(
            group, "logdet", dtype, (n, n) if n >= 512 else (min(100_003, 2_000_000 // n**2), n, n)
        )
        for group, sizes in orders.items()
        for n in sizes
        for dtype in ("float32", "float64", "complex64", "complex128")
    ]


AnyCase = Case | families.FamilyCase | products.ProductCase
CASES: list[AnyCase] = [
    *_sums(),
    *_logarithms(),
    *_determinants(),
    *families.CASES,
    *products.CASES,
]


def quick(cases: list[AnyCase]) -> list[AnyCase]:
    """A few of the smaller cases of each class."""
    small = [case for case in cases if case.nbytes <= 17e6]
    groups = [[case for case in small if case.group == group] for group in TARGETS]
    return [case for group in groups for case in group[:: len(group) // 4 + 1]]
