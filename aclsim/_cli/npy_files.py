"""Arrays in .npy files."""

import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from tokenize import TokenError
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._base.dtypes import DataType, numpy_dtype
from .._base.files import file_error, whole_file

_MAGIC = np.lib.format.MAGIC_PREFIX


class _Reader(NamedTuple):
    """Given a descriptor, NumPy seeks, which a pipe does not allow."""

    read: Callable[[int], bytes]


def read(path: str) -> NDArray[Any]:
    """`-` is standard input."""
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            start = file.peek(len(_MAGIC))[: len(_MAGIC)]  # a pipe may have less so far
            if not start or not _MAGIC.startswith(start):
                raise file_error("read", path, "it is not a .npy file. Write it with numpy.save")
            source: Any = file if file.seekable() else _Reader(file.read)
            array: NDArray[Any] = np.lib.format.read_array(source, allow_pickle=False)
    except OSError as error:
        raise file_error("read", path, error) from None
    except (ValueError, TypeError, OverflowError, MemoryError, SyntaxError, TokenError) as error:
        cause = f"it is truncated or damaged ({error})"
        if "allow_pickle" in str(error):
            cause = "it holds pickled objects. Save an array of numbers"
        raise file_error("read", path, cause) from None
    # NumPy records bfloat16 as two bytes of no type.
    return array.view(numpy_dtype(DataType.BF16)) if array.dtype == "V2" else array


def write(paths: Sequence[str], arrays: Sequence[NDArray[Any]]) -> None:
    """No file is replaced until all have been written."""
    targets = [*map(os.path.realpath, paths)]
    with ExitStack() as files:
        for path, array in zip(paths, arrays, strict=True):
            if targets.count(os.path.realpath(path)) > 1:
                raise file_error("write", path, "it is named for two outputs. Give each its own")
            np.save(files.enter_context(whole_file(path)), array)
