"""Writing a file so that it is whole or absent, and wording the failure of a file."""

import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from .errors import AclError, Status

FilePath = str | os.PathLike[str]


def file_error(verb: str, path: FilePath, cause: object) -> AclError:
    text = " ".join(str(getattr(cause, "strerror", None) or cause).split())[:300].rstrip(".")
    return AclError(Status.INVALID_FILE, f"cannot {verb} {os.fspath(path)!r}: {text}.")


class Writer(NamedTuple):
    """A binary file that shows only `write`.

    Given a descriptor, `numpy.save` writes through a C stream of its own and misses a full disk.
    """

    write: Callable[[Any], int]


@contextmanager
def whole_file(path: FilePath) -> Iterator[Writer]:
    """What the block writes becomes the file as it ends. After any failure, the old file stays."""
    if "\0" in os.fspath(path):
        raise file_error("write", path, "its name holds a null character")
    target = Path(os.path.realpath(path))
    draft = target.parent / f".aclsim-{secrets.token_hex(8)}"
    try:
        if target.exists() and not target.is_file():
            raise file_error("write", path, "it is not a regular file")
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)

            def write(data: Any) -> int:
                count = file.write(data)
                file.flush()  # so that a block with several files fails before any is replaced
                return count

            yield Writer(write)
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise file_error("write", path, error) from None
    finally:
        if os.path.lexists(draft):
            draft.unlink()


def write_text(path: FilePath, text: str) -> None:
    """Write a whole file in UTF-8."""
    with whole_file(path) as file:
        file.write(text.encode(errors="backslashreplace"))
