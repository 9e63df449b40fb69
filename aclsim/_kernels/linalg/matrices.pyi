from collections.abc import Sequence

from ..iterate.walk import Strided
from ..runtime.program import Kernel

class EachMatrix(Kernel):
    def __init__(
        self, routine: str, layouts: Sequence[Strided], isa: str, threads: int
    ) -> None: ...
