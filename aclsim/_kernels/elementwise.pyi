from .program import Kernel
from .walk import Strided

class Elementwise(Kernel):
    def __init__(
        self,
        source: Strided | float,
        target: Strided,
        isa: str,
        threads: int,
        work_type: int | None = None,
        in_order: bool = False,
        in_place: bool = False,
    ) -> None: ...
