"""Each library at its best on a case of products.py, as in contenders.py."""

from typing import Any

import numpy as np
from contenders import Runner, aligned, from_torch, jitted, to_torch, two_phases
from products import ATTENTION, CONVOLUTION, PRODUCT, SCALE, ProductCase


def run_aclsim(case: ProductCase, data: np.ndarray) -> Runner:
    import aclsim

    inputs = [aclsim.asarray(each) for each in case.inputs(data)]
    out = aclsim.empty(case.output_shape, case.dtype)
    gradients = [aclsim.empty(shape, case.dtype) for shape in case.shapes]
    if case.group == PRODUCT:
        a, b = inputs
        return two_phases("matmul", a, b.T if case.transposes else b, out, 0), out.numpy
    if case.group == CONVOLUTION:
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
    if case.group != PRODUCT or case.dtype != "float32":  # its halves have no BLAS
        return None
    a, b = map(aligned, case.inputs(data))
    b = b.T if case.transposes else b
    out = aligned(a @ b)
    return lambda: np.matmul(a, b, out=out), lambda: out


def run_torch(case: ProductCase, data: np.ndarray) -> Runner:
    import torch

    inputs = [to_torch(each) for each in case.inputs(data)]
    out = torch.empty(case.output_shape, dtype=inputs[0].dtype)

    def attend() -> Any:
        return torch.nn.functional.scaled_dot_product_attention(
            *inputs[:3], is_causal=case.is_causal, scale=SCALE, enable_gqa=True
        )

    if case.group == ATTENTION and case.is_gradient:
        leaves = [each.requires_grad_() for each in inputs[:3]]
        out = attend()

    def run() -> Any:
        first, second = inputs[:2]
        if case.group == PRODUCT:
            return torch.matmul(first, second.T if case.transposes else second, out=out)
        if case.group == ATTENTION:
            if case.is_gradient:
                return torch.autograd.grad(out, leaves, inputs[3], retain_graph=True)[0]
            return attend()
        if case.is_gradient:
            rest = None, *case.geometry, [True, True, False]
            return torch.ops.aten.convolution_backward(inputs[2], first, second, *rest)[1]
        return torch.convolution(first, second, None, *case.geometry)

    return run, lambda: from_torch(run())


def run_jax(case: ProductCase, data: np.ndarray) -> Runner | None:
    if case.group != PRODUCT:
        return None
    return jitted(lambda x: x[0] @ (x[1].T if case.transposes else x[1]), case.inputs(data))


CONTENDERS = {"aclsim": run_aclsim, "numpy": run_numpy, "torch": run_torch, "jax": run_jax}
