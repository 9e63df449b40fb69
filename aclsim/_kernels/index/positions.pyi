from collections.abc import Sequence

from ..._base.layout import Layout, Shape
from ..runtime.program import Kernel

class Count(Kernel):
    def __init__(self, count: int, threads: int) -> None: ...

class Listed(Kernel):
    def __init__(self, numbers: Sequence[int]) -> None: ...

class Check(Kernel):
    def __init__(self, indices: Layout, low: int, high: int, complaint: str) -> None: ...

class Runs(Kernel):
    def __init__(self, count: int) -> None: ...

class Compact(Kernel):
    def __init__(self, keeping: str, shape: Shape, itemsize: int, threads: int) -> None: ...
