"""What phase one hands to phase two: a program, and how it uses its operands."""

from enum import IntEnum
from typing import NamedTuple

from .._base.layout import Layout, Shape
from .._kernels.runtime.program import Program
from .scalars import Condition

ALIGNMENT = 64  # of each part of a workspace


class Overlap(IntEnum):
    """How a written tensor lies against another tensor of its call."""

    NONE = 0
    EXACT = 1  # element for element
    PARTIAL = 2  # in any other way, or too hard to tell


class PlannedOperand(NamedTuple):
    position: int  # among the call's operands
    name: str
    vendor_name: str
    layout: Layout
    mode: int


class Plan:
    """The program's addresses are those of `operands`, the launch data if the call has scalars,
    and the workspace.

    `workspace` is the size to ask for, with room to align the `scratch` that the program uses.
    The program is right for any overlap up to `tolerates`.
    """

    __slots__ = (
        "c_name",
        "conditions",
        "counted_position",
        "late_position",
        "late_shape",
        "moves_only",
        "name",
        "operand_names",
        "operands",
        "output_bytes",
        "program",
        "scalar_dtypes",
        "scratch",
        "stand_in",
        "tiled_shape",
        "tolerates",
        "workspace",
    )

    name: str
    c_name: str
    operand_names: list[str]  # of all the call's operands, used or not
    operands: list[PlannedOperand]
    conditions: list[Condition]
    scalar_dtypes: list[int]
    moves_only: bool  # it copies its tensors' elements, and computes nothing from them
    tiled_shape: tuple[int, ...]  # see Checks.becomes_tiled
    late_position: int  # see Checks.shaped_late
    late_shape: Shape
    counted_position: int  # see Checks.counted_late
    output_bytes: int
    program: Program
    stand_in: object  # that runs in place of the program, for a user's operator; or None
    scratch: int
    workspace: int
    tolerates: Overlap
