from collections.abc import Sequence

from .program import Kernel
from .walk import Strided

class Sum(Kernel):
    def __init__(
        self,
        source: Strided,
        target_strides: Sequence[int | None],
        target_type: int,
        isa: str,
        threads: int,
    ) -> None: ...
