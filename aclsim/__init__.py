"""An Ascend NPU on any CPU: device memory, streams and the two-phase aclnn operators.

Names load at first use, so the pytest plugin and the command line cost nothing until needed.

PYTEST_DONT_REWRITE: pytest would else rewrite a plugin's whole package, and warn where it cannot.
"""

import importlib as _importlib
import typing as _typing

__version__ = "0.1.0"

_MODULES = ("acl", "aclnn", "custom", "dask", "torch")

if _typing.TYPE_CHECKING:
    from ._api import *  # noqa: F403
else:

    def __getattr__(name):
        if name in _MODULES:
            try:
                return _importlib.import_module(f"{__name__}.{name}")
            except ModuleNotFoundError as error:
                raise AttributeError(f"{error}. Install aclsim's {name} extra.") from error
        if name == "__all__" or not name.startswith("_"):
            api = _importlib.import_module(f"{__name__}._api")
            globals().update({each: getattr(api, each) for each in [*api.__all__, "__all__"]})
        if name not in globals():
            raise AttributeError(f"module 'aclsim' has no attribute {name!r}")
        return globals()[name]

    def __dir__():
        return sorted({*__getattr__("__all__"), *globals()})
