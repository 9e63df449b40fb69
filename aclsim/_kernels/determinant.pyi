from collections.abc import Sequence

from .program import Kernel
from .walk import Strided

class Determinant(Kernel):
    def __init__(
        self, source: Strided, outputs: Sequence[Strided], isa: str, threads: int
    ) -> None: ...
