"""The sets of dtypes that declarations are made of, and how they vary between SoC families."""

from collections.abc import Set
from typing import NamedTuple

from .._base import dtypes
from .._base.dtypes import DataType
from .._config import socs
from .._config.socs import Soc

Dtypes = Set[DataType]

BOOL = frozenset({DataType.BOOL})
INTS = frozenset(dtypes.INTS)
WIDE_UNSIGNED = frozenset(dtypes.WIDE_UNSIGNED)
HALVES = frozenset({DataType.FLOAT16, DataType.BF16})
FLOATS = HALVES | {DataType.FLOAT}
REALS = frozenset(dtypes.REALS)
COMPLEXES = frozenset(dtypes.COMPLEXES)
NUMBERS = INTS | BOOL | REALS | COMPLEXES
COMPUTABLE = NUMBERS | WIDE_UNSIGNED
# A table may list these, as the vendor's does, but no tensor of aclsim's can have them.
FLOAT8S = frozenset({DataType.HIFLOAT8, DataType.FLOAT8_E5M2, DataType.FLOAT8_E4M3FN})
FLOAT4S = frozenset({DataType.FLOAT4_E2M1, DataType.FLOAT4_E1M2})
NOT_SIMULATED = FLOAT8S | FLOAT4S | {DataType.FLOAT8_E8M0, DataType.INT4}

FAMILIES = {soc.family: soc for soc in socs.SOCS.values()}  # one chip stands for each


class BySoc(NamedTuple):
    """A table for the families that differ from `default`. A3 and the 950 follow A2 unless they
    have their own. `inference` is the 310P, and `edge` the 310B. An empty table refuses the
    operator."""

    default: Dtypes
    training: Dtypes | None = None
    inference: Dtypes | None = None
    a2: Dtypes | None = None
    a3: Dtypes | None = None
    edge: Dtypes | None = None
    a950: Dtypes | None = None


Table = Dtypes | BySoc
NO_DTYPE: Dtypes = frozenset()
FROM_A2 = BySoc(NO_DTYPE, a2=FLOATS)  # for an operator that older chips lack


def more_on_950(table: Dtypes, more: Dtypes) -> BySoc:
    return BySoc(table, a950=table | more)


def on_soc(table: Table, soc: Soc) -> Dtypes:
    """What a table allows on one chip. A chip that lacks bfloat16 takes it only where its family
    has a table of its own that says so."""
    if isinstance(table, BySoc):
        own = {
            socs.TRAINING: table.training,
            socs.INFERENCE: table.inference,
            socs.EDGE: table.edge,
            socs.A2: table.a2,
            socs.A3: table.a2 if table.a3 is None else table.a3,
            socs.ASCEND_950: table.a2 if table.a950 is None else table.a950,
        }[soc.family]
        if own is not None:
            return own
        table = table.default
    return table if soc.has_bfloat16 else table - {DataType.BF16}


def sorted_dtypes(table: Dtypes) -> list[DataType]:
    order = [*dtypes.INTS, *dtypes.WIDE_UNSIGNED, *BOOL, *dtypes.REALS]
    order += [DataType.COMPLEX32, *dtypes.COMPLEXES]
    return [dtype for dtype in order if dtype in table]
