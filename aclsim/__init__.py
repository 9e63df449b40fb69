"""An Ascend NPU on any CPU: device memory, streams and the two-phase aclnn operators.

Names load at first use, so the pytest plugin and the command line cost nothing until needed.

PYTEST_DONT_REWRITE: pytest would else rewrite a plugin's whole package, and warn where it cannot.
"""

import builtins as _builtins
import importlib as _importlib
import typing as _typing

__version__ = "0.2.0"

_MODULES = ("acl", "aclnn", "custom", "dask", "linalg", "torch")

if _typing.TYPE_CHECKING:
    from . import linalg as linalg
    from ._api import *  # noqa: F403
    from ._array_api.namespace import *  # noqa: F403
else:

    def _load(module_name):
        module = _importlib.import_module(f"{__name__}.{module_name}")
        globals().update({each: getattr(module, each) for each in module.__all__})
        return module.__all__

    def __getattr__(name):
        if name in _MODULES:
            try:
                return _importlib.import_module(f"{__name__}.{name}")
            except ModuleNotFoundError as error:
                raise AttributeError(f"{error}. Install aclsim's {name} extra.") from error
        if name == "__all__":  # `import *` must not replace Python's own sum, max or bool
            names = {*_load("_api"), *_load("_array_api.namespace")} - vars(_builtins).keys()
            globals()[name] = sorted(each for each in names if not each.startswith("_"))
        elif name.startswith(("__array_api", "__array_namespace_info")) or not (
            name.startswith("_") or name in _load("_api")
        ):
            _load("_array_api.namespace")
        if name not in globals():
            raise AttributeError(f"module 'aclsim' has no attribute {name!r}")
        return globals()[name]

    def __dir__():
        return sorted({*__getattr__("__all__"), *globals()})
