"""Each library at its best on a case of products.py, as in contenders.py."""

from collections.abc import Callable
from typing import Any

import numpy as np
from contenders import Runner, aligned, from_torch, jitted, to_torch, two_phases
from products import ATTENTION, CONVOLUTION, EPSILON, NORMS, PRODUCT, SCALE, SOFTMAXES, ProductCase


def _rows_in_aclsim(case: ProductCase, inputs: list[Any], out: Any, gradients: list[Any]) -> Runner:
    import aclsim

    x, dy, weights = inputs[0], inputs[-1], inputs[1 : len(case.shapes)]
    mean, rstd = (aclsim.empty((*x.shape[:-1], 1), "float32") for _ in range(2))
    if case.kind in SOFTMAXES:
        forward = case.kind, x, -1, out
        backward = f"{case.kind}_backward", dy, out, -1, *gradients
    elif case.kind == "layer_norm":
        forward = case.kind, x, x.shape[-1:], *weights, EPSILON, out, mean, rstd
        given = dy, x, x.shape[-1:], mean, rstd, *weights
        backward = "layer_norm_backward", *given, [True] * 3, *gradients
    else:
        forward = case.kind, x, *weights, EPSILON, out, rstd
        for_weight = aclsim.empty(x.shape[-1:], "float32")
        backward = "rms_norm_grad", dy, x, rstd, *weights, gradients[0], for_weight
    run = two_phases(*forward)
    return (two_phases(*backward), gradients[0].numpy) if case.is_gradient else (run, out.numpy)


def run_aclsim(case: ProductCase, data: np.ndarray) -> Runner:
    import aclsim

    inputs = [aclsim.asarray(each) for each in case.inputs(data)]
    out = aclsim.empty(case.output_shape, case.dtype)
    gradients = [aclsim.empty(shape, case.dtype) for shape in case.shapes]
    if case.kind == PRODUCT:
        a, b = inputs
        return two_phases("matmul", a, b.T if case.transposes else b, out, 0), out.numpy
    if case.kind in SOFTMAXES + NORMS:
        return _rows_in_aclsim(case, inputs, out, gradients)
    if case.kind == CONVOLUTION:
        if not case.is_gradient:
            return two_phases("convolution", *inputs, None, *case.geometry, out, 0), out.numpy
        x, weight, dy = inputs
        rest = None, *case.geometry, [True, True, False], 0, *gradients, None
        return two_phases("convolution_backward", dy, x, weight, *rest), gradients[1].numpy
    mask = aclsim.asarray(np.triu(np.ones((2048, 2048), bool), 1)) if case.is_causal else None
    optional = None, None, None, mask
    settings = None, SCALE, 1.0, 0, 0, case.shapes[0][1], "BNSD", 0, 2
    saved = [*(aclsim.empty((*out.shape[:3], 8), "float32") for _ in range(2)), None, out]
    run = two_phases("flash_attention_score", *inputs[:3], *optional, *settings, *saved)
    if not case.is_gradient:
        return run, out.numpy
    rest = *optional, *saved, *settings, *gradients, None
    return two_phases("flash_attention_score_grad", *inputs, *rest), gradients[0].numpy


def run_numpy(case: ProductCase, data: np.ndarray) -> Runner | None:
    if case.kind != PRODUCT or case.dtype != "float32":  # its halves have no BLAS
        return None
    a, b = map(aligned, case.inputs(data))
    b = b.T if case.transposes else b
    out = aligned(a @ b)
    return lambda: np.matmul(a, b, out=out), lambda: out


def _rows_in_torch(case: ProductCase, inputs: list[Any], out: Any) -> Callable[[], Any]:
    import torch

    x, dy, weights = inputs[0], inputs[-1], inputs[1 : len(case.shapes)]
    if case.kind in SOFTMAXES:
        forward = getattr(torch, case.kind)
        if not case.is_gradient:
            return lambda: forward(x, -1, out=out)
        y, backward = forward(x, -1), getattr(torch, f"_{case.kind}_backward_data")
        into = {"grad_input" if case.kind == "softmax" else "out": out}
        return lambda: backward(dy, y, -1, x.dtype, **into)
    arguments = x, x.shape[-1:], *weights, EPSILON
    if not case.is_gradient:
        return lambda: getattr(torch, case.kind)(*arguments)
    if case.kind == "layer_norm":
        _, *saved = torch.native_layer_norm(*arguments)
        given = dy, x, x.shape[-1:], *saved, *weights, [True] * 3
        return lambda: torch.ops.aten.native_layer_norm_backward.default(*given)[0]
    leaves = [each.requires_grad_() for each in (x, *weights)]
    y = torch.rms_norm(*arguments)
    return lambda: torch.autograd.grad(y, leaves, dy, retain_graph=True)[0]


def run_torch(case: ProductCase, data: np.ndarray) -> Runner | None:
    import torch

    # Without a CPU's float16 arithmetic it does about 3 GFLOP/s, and is never the fastest.
    is_long = case.kind in (PRODUCT, CONVOLUTION) and case.work[1] > 5e8
    if is_long and case.dtype == "float16" and not torch.ops.mkldnn._is_mkldnn_fp16_supported():
        return None
    inputs = [to_torch(each) for each in case.inputs(data)]
    out = torch.empty(case.output_shape, dtype=inputs[0].dtype)
    if case.kind in SOFTMAXES + NORMS:
        by_rows = _rows_in_torch(case, inputs, out)
        return by_rows, lambda: from_torch(by_rows())

    def attend() -> Any:
        return torch.nn.functional.scaled_dot_product_attention(
            *inputs[:3], is_causal=case.is_causal, scale=SCALE, enable_gqa=True
        )

    if case.kind == ATTENTION and case.is_gradient:
        leaves = [each.requires_grad_() for each in inputs[:3]]
        out = attend()

    def run() -> Any:
        first, second = inputs[:2]
        if case.kind == PRODUCT:
            return torch.matmul(first, second.T if case.transposes else second, out=out)
        if case.kind == ATTENTION:
            if case.is_gradient:
                return torch.autograd.grad(out, leaves, inputs[3], retain_graph=True)[0]
            return attend()
        if case.is_gradient:
            rest = None, *case.geometry, [True, True, False]
            return torch.ops.aten.convolution_backward(inputs[2], first, second, *rest)[1]
        return torch.convolution(first, second, None, *case.geometry)

    return run, lambda: from_torch(run())


def run_jax(case: ProductCase, data: np.ndarray) -> Runner:
    import jax

    def forward(x: Any, *rest: Any) -> Any:
        if case.kind == PRODUCT:
            return x @ (rest[0].T if case.transposes else rest[0])
        if case.kind == CONVOLUTION:
            strides, padding, *_, groups = case.geometry
            sides = [(each, each) for each in padding]
            return jax.lax.conv_general_dilated(
                x, *rest, strides, sides, feature_group_count=groups
            )
        if case.kind == ATTENTION:
            by_position = [each.swapaxes(1, 2).astype("float32") for each in (x, *rest)]
            y = jax.nn.dot_product_attention(*by_position, scale=SCALE, is_causal=case.is_causal)
            return y.swapaxes(1, 2).astype(x.dtype)
        if case.kind in SOFTMAXES:
            return getattr(jax.nn, case.kind)(x)
        x = x - x.mean(-1, keepdims=True) if case.kind == "layer_norm" else x
        unit = x * jax.lax.rsqrt((x * x).mean(-1, keepdims=True) + EPSILON)
        return sum(rest[1:], unit * rest[0])

    if not case.is_gradient:
        return jitted(lambda inputs: forward(*inputs), case.inputs(data))
    *inputs, dy = map(jax.numpy.array, case.inputs(data))
    pull_back = jax.jit(lambda *given: jax.vjp(forward, *given)[1])(*inputs)
    step = jax.jit(lambda saved, upstream: saved(upstream))

    def run() -> Any:
        return jax.block_until_ready(step(pull_back, dy))[case.kind == CONVOLUTION]

    return run, lambda: np.array(run())


CONTENDERS = {"aclsim": run_aclsim, "numpy": run_numpy, "torch": run_torch, "jax": run_jax}
