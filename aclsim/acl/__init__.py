"""pyACL on aclsim. Under `aclsim run`, or after sourcing set_env.sh, this is `import acl`."""

import os as _os

from .._cann import descriptors as _descriptors
from .._cann import messages as _messages
from .._cann import process as _process
from . import _calls, rt, util

__all__ = [
    "data_type_size",
    "finalize",
    "float16_to_float",
    "float_to_float16",
    "get_recent_err_msg",
    "get_soc_name",
    "get_version",
    "init",
    "rt",
    "util",
]

finalize = _calls.status_of(_process.aclFinalize)
data_type_size = _descriptors.aclDataTypeSize
float_to_float16 = _process.aclFloatToFloat16
float16_to_float = _process.aclFloat16ToFloat


def init(config_path: str | _os.PathLike[str] | None = None) -> int:
    path = None if config_path is None else _os.fsencode(config_path)
    return _calls.attempt("aclInit", lambda: _process.aclInit(path), None)[1]


def get_version() -> tuple[int, int, int, int]:
    return (*_process.aclrtGetVersion(), 0)


def get_soc_name() -> str | None:
    return _calls.attempt("aclrtGetSocName", _process.aclrtGetSocName, b"")[0].decode() or None


def get_recent_err_msg() -> str | None:
    text = _messages.aclGetRecentErrMsg()
    return text.decode() if text else None
