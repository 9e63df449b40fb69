"""A piece of work that is ready to run, and the words in which reports describe its memory."""

from typing import Any

from .._kernels.memory import Allocation
from .._kernels.program import Program
from .errors import AclError, Status
from .findings import refusal
from .layout import Layout

READ, WRITE = 1, 2

# One argument's bytes: host address, layout, READ and WRITE, name, and the allocation's identity.
# A plain tuple, as every launch makes and hashes several.
Use = tuple[int, Layout, int, str, Any]


class Work:
    """`kind` is "launch", "copy" or "fill". `hosts` are the program's addresses; `uses` lists
    the same memory for the findings, one for each of `allocations`."""

    __slots__ = ("allocations", "hosts", "kind", "name", "program", "uses")

    def __init__(self, kind: str, name: str, program: Program) -> None:
        self.kind, self.name, self.program = kind, name, program
        self.hosts: list[int] = []
        self.allocations: list[Allocation] = []
        self.uses: list[Use] = []

    def add(self, name: str, allocation: Allocation, host: int, layout: Layout, mode: int) -> None:
        """Append an operand, unless it is dead, read-only or reaches outside its allocation."""
        start = host - allocation.host
        if allocation.freed:
            raise used_after_free(self.name, name, allocation, self.code)
        if start + layout.low < 0 or start + layout.high > allocation.size:
            raise out_of_bounds(self.name, name, allocation, host, layout, self.code)
        if mode & WRITE and allocation.read_only:
            raise AclError(
                self.code, f"{self.name}: {name} is read-only memory. Write to a copy of it."
            )
        self.hosts.append(host)
        self.allocations.append(allocation)
        self.uses.append((host, layout, mode, name, allocation.identity))

    @property
    def code(self) -> int:
        return Status.INVALID if self.kind == "launch" else Status.RT_INVALID

    def details(self) -> dict[str, object]:
        if self.kind != "launch":
            return {"bytes": self.uses[0][1].nbytes if self.uses else 0}
        return {name: str(layout) for _, layout, _, name, _ in self.uses}


def described(allocation: Allocation) -> str:
    kind = "pinned host allocation" if allocation.device < 0 else "allocation"
    return f"the {allocation.size}-byte {kind} made at {allocation.site}"


def bytes_in(allocation: Allocation, *views: tuple[int, Layout]) -> str:
    """The range that the views have in common."""
    low = max(host + layout.low for host, layout in views) - allocation.host
    high = min(host + layout.high for host, layout in views) - allocation.host
    return f"bytes [{low}, {high}) of {described(allocation)}"


def used_after_free(call: str, name: str, allocation: Allocation, code: int) -> AclError:
    return refusal(
        "use-after-free",
        code,
        f"{call}: {name} lies in {described(allocation)}, which was freed at "
        f"{allocation.freed_at}.\n  Free memory after its last use.",
    )


def out_of_bounds(
    call: str, name: str, allocation: Allocation, host: int, layout: Layout, code: int
) -> AclError:
    return refusal(
        "out-of-bounds",
        code,
        f"{call}: {name} covers {bytes_in(allocation, (host, layout))}.\n"
        "  Allocate more, or correct the size, shape, strides or offset.",
    )
