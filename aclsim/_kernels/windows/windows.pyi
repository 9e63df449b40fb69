from ..._planning.windows import Spans
from ..runtime.program import Kernel

class Windows(Kernel):
    def __init__(
        self,
        action: str,
        deep: Spans,
        down: Spans,
        across: Spans,
        planes: int,
        divisor: float,
        has_numbers: bool,
        isa: str,
        threads: int,
    ) -> None: ...
