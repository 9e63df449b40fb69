from collections.abc import Sequence

from ..iterate.walk import Strided
from ..runtime.program import Kernel

class Determinant(Kernel):
    def __init__(
        self,
        source: Strided,
        outputs: Sequence[Strided],
        isa: str,
        threads: int,
        logarithms: bool = True,
    ) -> None: ...
