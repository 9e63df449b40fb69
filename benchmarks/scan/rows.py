"""What a row of the table is, and the tensors that rows are made of."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import torch

SEED = (1, 0)  # and the offset


class Row:
    """`peer` computes in PyTorch what the operator does from `inputs`, which are in the C order.

    The outputs take the shapes of `outputs`, or else of the peer's results. The first is compared
    with the peer's first, unless `differs` says that they need not agree. `growth` is that of the
    algorithm's work, for ten times the elements.
    """

    def __init__(
        self,
        peer: Callable[[], Any],
        *inputs: Any,
        outputs: Sequence[Any] | None = None,
        differs: bool = False,
        growth: float = 10,
    ) -> None:
        self.peer, self.inputs, self.outputs = peer, inputs, outputs
        self.differs, self.growth = differs, growth


Rows = dict[str, Row]


def blank(*shape: int, dtype: torch.dtype = torch.float32) -> torch.Tensor:
    """Only a shape and a dtype, for `outputs`."""
    return torch.empty(shape, dtype=dtype, device="meta")


class Data:
    """`x` and `y` have 262,144 elements at scale 1. They grow along the axis that operators work
    along, so that a cost that is quadratic in it shows."""

    def __init__(self, scale: int) -> None:
        torch.manual_seed(0)
        self.scale, self.length = scale, 1024 * scale
        self._normal, self._next = torch.randn(scale << 22), 0
        self.x, self.y, self.z = (self.real(256, self.length) for _ in range(3))
        self.fractions = self.x.sigmoid()
        self.mask = self.y > 0
        self.lines = self.real(4, 64, self.length)
        self.images = self.real(2, 32, 64 * scale, 64)
        self.volumes = self.real(2, 16, 8 * scale, 32, 32)

    def real(self, *shape: int) -> torch.Tensor:
        count = math.prod(shape)
        start = self._next if self._next + count <= len(self._normal) else 0
        self._next = start + count + -count % 16
        return self._normal[start : start + count].view(shape)

    def like(self, tensor: torch.Tensor) -> torch.Tensor:
        return self.real(*tensor.shape)

    def spatial(self, rank: int) -> torch.Tensor:
        return (self.lines, self.images, self.volumes)[rank - 1]

    @staticmethod
    def below(bound: int, *shape: int) -> torch.Tensor:
        return torch.randint(bound, shape)
