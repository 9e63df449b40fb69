from collections.abc import Sequence
from typing import TypeAlias

from ..runtime.program import Kernel

_Axes: TypeAlias = list[tuple[int, ...]]

def are_small(batch: _Axes, rows: _Axes, columns: _Axes, depth: _Axes) -> bool: ...

class Product(Kernel):
    def __init__(
        self,
        dtypes: Sequence[int],
        batch: _Axes,
        rows: _Axes,
        columns: _Axes,
        depth: _Axes,
        isa: str,
        threads: int,
    ) -> None: ...

class SmallProducts(Kernel):
    def __init__(
        self,
        dtypes: Sequence[int],
        batch: _Axes,
        rows: _Axes,
        columns: _Axes,
        depth: _Axes,
        isa: str,
        threads: int,
    ) -> None: ...
