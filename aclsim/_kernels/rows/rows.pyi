from collections.abc import Collection

from ..._base.layout import Layout
from ..runtime.program import Kernel

SUMS_STEP: int

class Rows(Kernel):
    def __init__(
        self,
        method: str,
        tensors: dict[str, Layout],
        axes: Collection[int],
        summed_rows: int,
        isa: str,
        threads: int,
    ) -> None: ...
