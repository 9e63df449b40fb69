"""The device in place of PyTorch's CPU kernels, for the length of one call.

The kernels sit below autograd and the `torch.func` transforms, so those work by PyTorch's own
rules. A call that the device cannot take, a mistaken one included, is declined before anything is
written, so that PyTorch gives its own result or its own error.
"""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch.autograd import forward_ad
from torch.utils._python_dispatch import (
    TorchDispatchMode,
    _get_current_dispatch_mode,
    _pop_mode,
    _push_mode,
)

from .._base.dtypes import NAMES
from .._base.errors import AclError, Status
from .._base.layout import layout
from .._kernels.runtime.binding import Operand, allocate
from .._ops import private_operator
from .._ops.reduction.sums import shape_of_sum
from .._planning.calls import plans_of
from .._planning.declarations import Operator
from .._runtime.device import device_at
from .._runtime.operand import lent
from .._runtime.stream import stream_or_default
from .._tensor import functions

_aten = torch.ops.aten
_DTYPES = {getattr(torch, name): dtype for dtype, name in NAMES.items()}
# From this size malloc maps fresh pages for every result, which takes longer than the kernel.
_LEAST_POOLED = 32 << 20


class _Declined(Exception):
    """Its text says why a call stays with PyTorch."""


def _operand(x: torch.Tensor) -> Operand:
    if x.dtype not in _DTYPES:
        raise _Declined(f"the device has no {x.dtype}")
    view = layout(_DTYPES[x.dtype], tuple(x.shape), x.stride())
    return lent(x, x.data_ptr(), view, device_at(0), False)


def _run(operator: Operator, tensors: list[torch.Tensor], attributes: tuple[Any, ...] = ()) -> None:
    stream = stream_or_default(None, 0)
    plans_of(operator).run(
        [_operand(each) for each in tensors], attributes, stream, len(tensors) > 1
    )
    stream.synchronize()


def _empty(shape: Any, dtype: torch.dtype) -> torch.Tensor:
    return torch.empty(shape, dtype=dtype, device="cpu")


def _empty_like(x: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    size = x.numel() * dtype.itemsize
    if size < _LEAST_POOLED:
        return torch.empty_like(x, dtype=dtype)
    pooled = torch.frombuffer(memoryview(allocate(-1, size, written=True)), dtype=dtype)
    strides = torch.empty_like(x, device="meta").stride()
    return _empty(0, dtype).set_(pooled.untyped_storage(), 0, x.shape, strides)


def _sum(
    x: torch.Tensor,
    dim: Sequence[int] | None = None,
    keepdim: bool = False,
    *,
    dtype: torch.dtype | None = None,
) -> torch.Tensor:
    if dtype is None:
        dtype = x.dtype if x.is_floating_point() or x.is_complex() else torch.int64
    if dtype not in _DTYPES:
        raise _Declined(f"the device has no {dtype}")
    if x.is_complex() and not dtype.is_complex:
        raise _Declined("it discards imaginary parts")
    dims = tuple(dim or ())
    out = _empty(shape_of_sum(tuple(x.shape), dims, keepdim), dtype)
    _run(functions.REDUCE_SUM, [x, out], (dims, keepdim, _DTYPES[dtype]))
    return out


def _log1p(x: torch.Tensor) -> torch.Tensor:
    out = _empty_like(x, x.dtype if x.is_floating_point() else torch.get_default_dtype())
    _run(functions.LOG1P, [x, out])
    return out


def _log1p_in_place(x: torch.Tensor) -> torch.Tensor:
    if _operand(x).layout.overlaps_itself is not False:
        raise _Declined("the tensor overlaps itself")
    _run(functions.INPLACE_LOG1P, [x])
    return x


def _slogdet_without_factors(x: torch.Tensor) -> tuple[torch.Tensor, ...]:
    sign, log = (_empty(x.shape[:-2], x.dtype) for _ in range(2))
    _run(functions.SLOGDET, [x, sign, log])
    log = log.real.clone() if x.is_complex() else log
    return sign, log, _empty(0, x.dtype), _empty(0, torch.int32)


def _slogdet(x: torch.Tensor) -> tuple[torch.Tensor, ...]:
    """With the LU factors and the pivots, from which PyTorch computes derivatives."""
    sign, log, _, _ = _slogdet_without_factors(x)
    # PyTorch's formulas expect the factors of the transpose in this case.
    matrices = x.mT if x.is_contiguous() and not x.is_complex() else x
    factors, pivots = _empty(x.shape, x.dtype).mT, _empty(x.shape[:-1], torch.int32)
    _run(private_operator("LinalgLu"), [matrices, factors, pivots, _empty(log.shape, torch.int32)])
    return sign, log, factors, pivots


_Kernels = dict[Any, Callable[..., Any]]
_KERNELS: _Kernels = {
    _aten.sum.default: _sum,
    _aten.sum.dim_IntList: _sum,
    _aten.log1p.default: _log1p,
    _aten.log1p_.default: _log1p_in_place,
    _aten._linalg_slogdet.default: _slogdet,
}
_KERNELS_WITHOUT_DERIVATIVES = _KERNELS | {_aten._linalg_slogdet.default: _slogdet_without_factors}
# Autograd breaks these into the above. In inference mode they arrive whole.
_COMPOSITES = {
    _aten.logdet.default,
    _aten.slogdet.default,
    _aten.linalg_slogdet.default,
    _aten.special_log1p.default,
}
FUNCTIONS = {
    torch.linalg.slogdet,
    torch.special.log1p,
    *(
        getattr(owner, name)
        for owner in (torch, torch.Tensor)
        for name in ("sum", "log1p", "log1p_", "logdet", "slogdet")
    ),
}


def _check_plain(x: torch.Tensor) -> None:
    if type(x) is not torch.Tensor and type(x) is not torch.nn.Parameter:
        raise _Declined(f"the input is a {type(x).__name__}")
    if not x.is_cpu or x.layout is not torch.strided or x.is_nested:
        raise _Declined("the tensor is not a strided one on the CPU")
    if x.is_conj() or x.is_neg():
        raise _Declined("the tensor is lazily conjugated or negated")
    if not x.untyped_storage().nbytes() and x.numel():
        raise _Declined("the tensor has no memory")


def _may_be_differentiated(arguments: Sequence[Any]) -> bool:
    return (
        forward_ad._current_level >= 0
        or torch._C._are_functorch_transforms_active()
        or (torch.is_grad_enabled() and any(getattr(x, "requires_grad", False) for x in arguments))
    )


class Call(TorchDispatchMode):  # type: ignore[no-untyped-call]
    """One call of one of `FUNCTIONS`. After `run`, either `is_offloaded`, or `why_kept` says why.

    A mode that stayed on for a whole block would change how PyTorch computes other functions.
    """

    def __init__(self) -> None:
        self.is_offloaded, self.why_kept, self._kernels = False, "", _KERNELS

    def run(self, function: Any, arguments: Sequence[Any], keywords: dict[str, Any]) -> Any:
        if keywords.get("out") is not None:
            self.why_kept = "out= was given"
        elif mode := _get_current_dispatch_mode():  # which would never see the call
            self.why_kept = f"a {type(mode).__name__} is following it"
        if self.why_kept:
            return function(*arguments, **keywords)
        if not _may_be_differentiated([*arguments, *keywords.values()]):
            self._kernels = _KERNELS_WITHOUT_DERIVATIVES
        dtype = keywords.get("dtype")
        if isinstance(dtype, torch.dtype) and not (dtype.is_floating_point or dtype.is_complex):
            function = torch.no_grad()(function)  # a sum to integers has no gradient
        return self._intercepting(function, arguments, keywords)

    def _intercepting(self, function: Any, arguments: Any, keywords: dict[str, Any]) -> Any:
        # `with self` also saves and restores flags of the whole process, which threads would mix.
        _push_mode(self)
        try:
            return function(*arguments, **keywords)
        finally:
            _pop_mode()

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if func in _COMPOSITES:
            return self._intercepting(func.decompose, args, kwargs)
        if func in self._kernels and not (self.is_offloaded or self.why_kept):
            try:
                _check_plain(args[0])
                result = self._kernels[func](*args, **kwargs)
            except _Declined as reason:
                self.why_kept = str(reason)
            except AclError as error:
                if error.code != Status.INVALID or error.kind:
                    raise
                self.why_kept = str(error).partition(". ")[0]
            else:
                self.is_offloaded = True
                return result
        return func(*args, **kwargs)
