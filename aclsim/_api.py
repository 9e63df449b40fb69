"""The names of `aclsim`. Every module whose name starts with an underscore is private."""

from ._copying import memcpy, memset
from ._core.buffer import Buffer, malloc, malloc_host
from ._core.device import MemoryStats, memory_stats, synchronize
from ._core.dtypes import DataType
from ._core.errors import AclError
from ._core.event import Event
from ._core.executor import Executor
from ._core.findings import Finding, collect_findings
from ._core.settings import Settings, configure, settings, trace
from ._core.stream import Stream, default_stream
from ._ops.cast import cast
from ._ops.log1p import log1p, log1p_
from ._ops.logdet import logdet, slogdet
from ._ops.reduce_sum import reduce_sum
from ._tensor import Tensor, asarray, empty, from_dlpack, zeros

__all__ = [
    "AclError",
    "Buffer",
    "DataType",
    "Event",
    "Executor",
    "Finding",
    "MemoryStats",
    "Settings",
    "Stream",
    "Tensor",
    "asarray",
    "cast",
    "collect_findings",
    "configure",
    "default_stream",
    "empty",
    "from_dlpack",
    "log1p",
    "log1p_",
    "logdet",
    "malloc",
    "malloc_host",
    "memcpy",
    "memory_stats",
    "memset",
    "reduce_sum",
    "settings",
    "slogdet",
    "synchronize",
    "trace",
    "zeros",
]
