"""How NumPy's calls and Python's operators reach the array functions on the device."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from .._array_api import elementwise
from .._array_api.arguments import HOST_DATA
from .._array_api.errors import host_only
from .._array_api.indexing import get_items as get_items
from .._array_api.indexing import set_items as set_items
from .._tensor.tensor import Tensor
from .numpy_arithmetic import FUNCTIONS as ARITHMETIC
from .numpy_arithmetic import UFUNCS, matmul
from .numpy_arrays import FUNCTIONS as ARRAYS
from .numpy_arrays import METHODS
from .numpy_linalg import FUNCTIONS as LINALG

_FUNCTIONS = ARITHMETIC | ARRAYS | LINALG


def _is_foreign(kind: type, protocol: str) -> bool:
    """Whether it is another library's array, which has its own way to compute."""
    own = getattr(np.ndarray, protocol)
    return not issubclass(kind, Tensor) and getattr(kind, protocol, own) is not own


def _call(
    what: str,
    function: Callable[..., Any] | None,
    arguments: Sequence[Any],
    keywords: dict[str, Any],
) -> Any:
    if function is None:
        raise host_only(what)
    if keywords.get("where") is True:
        del keywords["where"]
    try:
        return function(*arguments, **keywords)
    except TypeError:
        signature = inspect.signature(function)
        try:
            signature.bind(*arguments, **keywords)
        except TypeError as error:
            known = ", ".join(signature.parameters)
            raise host_only(f"{what} as it was called ({error}; it takes {known})") from None
        raise


def array_function(
    function: Any, types: Sequence[type], arguments: Sequence[Any], keywords: dict[str, Any]
) -> Any:
    for kind in types:
        if _is_foreign(kind, "__array_function__"):
            return NotImplemented
    name = f"{function.__module__}.{function.__name__}"
    return _call(name, _FUNCTIONS.get(function), arguments, keywords)


def array_ufunc(ufunc: Any, method: str, inputs: Sequence[Any], keywords: dict[str, Any]) -> Any:
    for operand in (*inputs, *keywords.get("out", ()), keywords.get("where")):
        if type(operand) is not Tensor and _is_foreign(type(operand), "__array_ufunc__"):
            return NotImplemented
    if "out" in keywords:
        keywords["out"] = keywords["out"][0]
    name = f"numpy.{ufunc.__name__}.{method}".removesuffix(".__call__")
    return _call(name, UFUNCS.get((ufunc, method)), inputs, keywords)


def call_method(name: str, arguments: Sequence[Any], keywords: dict[str, Any]) -> Any:
    """Most of an array's methods are NumPy's functions of the same names."""
    return _call(name, METHODS.get(name) or _FUNCTIONS[getattr(np, name)], arguments, keywords)


def operate(name: str, *operands: Any, into: Tensor | None = None) -> Any:
    """One of Python's operators."""
    for each in operands:
        is_known = isinstance(each, (Tensor, *HOST_DATA))
        if not is_known or _is_foreign(type(each), "__array_ufunc__"):
            return NotImplemented
    if name == "matmul":
        return matmul(operands[0], operands[1], into)
    return elementwise.apply(name, operands, into)
