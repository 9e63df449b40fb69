"""Rows for the layers of networks, their losses and their optimisers."""

from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from rows import Data, Row, Rows, blank
from torch.nn import functional

aten = torch.ops.aten
MEAN, EPSILON, INT32 = 1, 1e-5, torch.int32


def alike(peer: Callable[..., Any], *inputs: Any, **options: Any) -> Row:
    """For an operator that takes what PyTorch's does."""
    return Row(partial(peer, *inputs), *inputs, **options)


def gradient(function: Callable[..., Any], grad: Any, *inputs: torch.Tensor) -> Callable[[], Any]:
    """Only the backward pass, for what PyTorch has no one operator for."""
    leaves = [each.detach().requires_grad_() for each in inputs]
    result = function(*leaves)
    return lambda: torch.autograd.grad(result, leaves, grad, retain_graph=True)


def activations(d: Data) -> Rows:
    x, y, images, slopes = d.x, d.y, d.images, d.real(32)
    half, soft, logs = y[:, : d.length // 2].contiguous(), x.softmax(1), x.log_softmax(1)
    heads, turns = d.real(2, 128 * d.scale, 8, 128), d.real(1, 128 * d.scale, 1, 128)
    cos, sin, turned = turns.cos(), turns.sin(), d.like(heads)

    def swish_gated(x: torch.Tensor) -> torch.Tensor:
        gate, values = x.chunk(2, 1)
        return functional.silu(gate) * values

    def gelu_gated() -> tuple[torch.Tensor, torch.Tensor]:
        values, gate = x.chunk(2, 1)
        gate = functional.gelu(gate, approximate="tanh")
        return values * gate, gate

    def rotated(x: torch.Tensor, cos: torch.Tensor, sin: torch.Tensor) -> torch.Tensor:
        first, second = x.chunk(2, -1)
        return x * cos + torch.cat([-second, first], -1) * sin

    return {
        "Softmax": alike(torch.softmax, x, 1),
        "LogSoftmax": alike(torch.log_softmax, x, 1),
        "SoftmaxBackward": Row(
            lambda: aten._softmax_backward_data(y, soft, 1, x.dtype), y, soft, 1
        ),
        "LogSoftmaxBackward": Row(
            lambda: aten._log_softmax_backward_data(y, logs, 1, x.dtype), y, logs, 1
        ),
        "Glu": alike(aten.glu, x, 1),
        "GluBackward": alike(aten.glu_backward, half, x, 1),
        "SwiGlu": Row(lambda: swish_gated(x), x, 1),
        "SwiGluGrad": Row(gradient(swish_gated, half, x), half, x, 1),
        "GeGluV3": Row(gelu_gated, x, 1, 1, False),
        "Prelu": alike(torch.prelu, images, slopes),
        "PreluBackward": Row(gradient(torch.prelu, images, images, slopes), images, images, slopes),
        "RotaryPositionEmbedding": Row(lambda: rotated(heads, cos, sin), heads, cos, sin, 0),
        "RotaryPositionEmbeddingGrad": Row(
            gradient(rotated, turned, heads, cos, sin), turned, cos, sin, heads, 0
        ),
    }


def normalisations(d: Data) -> Rows:
    x, y, images, grad, shape = d.x, d.y, d.images, d.like(d.images), [d.length]
    gain, bias, gains, biases = d.real(*shape), d.real(*shape), d.real(32), d.real(32)
    running, everything = (torch.zeros(32), torch.ones(32)), [True] * 3
    groups = 2, 32, images[0, 0].numel(), 8
    _, *by_row = aten.native_layer_norm(x, shape, gain, bias, EPSILON)
    _, *by_channel = aten.native_batch_norm(images, gains, biases, *running, True, 0.1, EPSILON)
    _, *by_group = aten.native_group_norm(images, gains, biases, *groups, EPSILON)
    rstd = x.square().mean(1, True).rsqrt()

    def rms_norm(x: torch.Tensor, gain: torch.Tensor) -> torch.Tensor:
        return torch.rms_norm(x, shape, gain, EPSILON)

    layer_norm = alike(aten.native_layer_norm, x, shape, gain, bias, EPSILON)
    return {
        "LayerNorm": layer_norm,
        "FastLayerNorm": layer_norm,
        "LayerNormBackward": alike(
            aten.native_layer_norm_backward, y, x, shape, *by_row, gain, bias, everything
        ),
        "RmsNorm": Row(lambda: rms_norm(x, gain), x, gain, EPSILON, outputs=[x, rstd]),
        "AddRmsNorm": Row(lambda: rms_norm(x + y, gain), x, y, gain, EPSILON, outputs=[x, rstd, x]),
        "RmsNormGrad": Row(gradient(rms_norm, y, x, gain), y, x, rstd, gain),
        "BatchNorm": alike(
            aten.native_batch_norm, images, gains, biases, *running, True, 0.1, EPSILON
        ),
        "BatchNormBackward": alike(
            aten.native_batch_norm_backward,
            grad,
            images,
            gains,
            *running,
            *by_channel,
            True,
            EPSILON,
            everything,
        ),
        "BatchNormStats": Row(
            lambda: torch.batch_norm_update_stats(images, None, None, 0), images, EPSILON
        ),
        "GroupNorm": alike(aten.native_group_norm, images, gains, biases, *groups, EPSILON),
        "GroupNormBackward": alike(
            aten.native_group_norm_backward, grad, images, *by_group, gains, *groups, everything
        ),
    }


def losses(d: Data) -> Rows:
    x, y, p, q, one = d.x, d.y, d.fractions, d.y.sigmoid(), torch.tensor(1.0)
    labels, shares = d.below(64, 256, 64).view(-1, 16) % 16, q / q.sum(1, True)
    scores = d.real(1024 * d.scale, 16)
    labels = labels.repeat(d.scale, 1).index_fill(1, torch.tensor([4]), -1)
    with_logits, divergence = (
        functional.binary_cross_entropy_with_logits,
        partial(aten.kl_div, reduction=MEAN),
    )

    def cross_entropy() -> tuple[torch.Tensor, torch.Tensor]:
        logs = x.log_softmax(1)
        return -(shares * logs).sum(1), logs.exp() - shares

    rows = {
        "MseLoss": alike(aten.mse_loss, x, y, MEAN),
        "MseLossBackward": alike(aten.mse_loss_backward, one, x, y, MEAN),
        "L1Loss": alike(aten.l1_loss, x, y, MEAN),
        "L1LossBackward": Row(gradient(lambda x: aten.l1_loss(x, y), one, x), one, x, y, MEAN),
        "SmoothL1Loss": alike(aten.smooth_l1_loss, x, y, MEAN, 1.0),
        "SmoothL1LossBackward": alike(aten.smooth_l1_loss_backward, one, x, y, MEAN, 1.0),
        "SoftMarginLoss": alike(aten.soft_margin_loss, x, y, MEAN),
        "SoftMarginLossBackward": alike(aten.soft_margin_loss_backward, one, x, y, MEAN),
        "BinaryCrossEntropy": alike(aten.binary_cross_entropy, p, q, None, MEAN),
        "BinaryCrossEntropyBackward": alike(
            aten.binary_cross_entropy_backward, one, p, q, None, MEAN
        ),
        "BinaryCrossEntropyWithLogits": Row(lambda: with_logits(x, q), x, q, None, None, MEAN),
        "BinaryCrossEntropyWithLogitsBackward": Row(
            gradient(lambda x: with_logits(x, q), one, x), one, x, q, None, None, MEAN
        ),
        "KlDiv": Row(lambda: divergence(x, q), x, q, MEAN, False),
        "KlDivBackward": Row(gradient(lambda x: divergence(x, q), one, x), one, x, q, MEAN, False),
        "KlDivTargetBackward": Row(
            gradient(lambda q: divergence(x, q), one, q), one, x, q, MEAN, False
        ),
        "MultilabelMarginLoss": alike(aten.multilabel_margin_loss_forward, scores, labels, MEAN),
        "SoftmaxCrossEntropyWithLogits": Row(cross_entropy, x, shares),
    }
    for name, peer, logs in (
        ("NLLLoss", "nll_loss", x.view(-1, 64)),
        ("NLLLoss2d", "nll_loss2d", d.images),
    ):
        classes = logs.shape[1]
        given = logs, d.below(classes, *logs[:, 0].shape), torch.ones(classes), MEAN, -100
        rows[name] = alike(getattr(aten, f"{peer}_forward"), *given)
        rows[f"{name}Backward"] = alike(getattr(aten, f"{peer}_backward"), one, *given, one)
    return rows | _ctc(d)


def _ctc(d: Data) -> Rows:
    frames, batch, length = 100 * d.scale, 16, 20
    logs, ones = d.real(frames, batch, 32).log_softmax(2), torch.ones(batch)
    given = logs, d.below(31, batch, length) + 1, [frames] * batch, [length] * batch
    loss, paths = aten._ctc_loss(*given)
    padded = functional.pad(paths, [0, -paths.shape[2] % 8])
    return {
        "CtcLoss": alike(aten._ctc_loss, *given, 0, False, outputs=[loss, padded]),
        "CtcLossBackward": Row(
            lambda: aten._ctc_loss_backward(ones, *given, loss, paths, 0),
            ones,
            *given,
            loss,
            padded,
            0,
            False,
        ),
    }


def _pooling(d: Data, rank: int) -> Rows:
    x, counts, suffix = d.spatial(rank), [7] * rank, f"{rank}d"
    windows = [3] * rank, [2] * rank, [1] * rank
    averaging, maximising = (*windows, False, True), (*windows, [1] * rank, False)

    def peer(name: str) -> Any:
        return getattr(aten, name.format(suffix))

    values, places = peer("max_pool{}_with_indices")(x, *maximising)
    grad, narrow, cube = d.like(values), places.to(INT32), [0] * (rank == 2)
    few, few_places = peer("adaptive_max_pool{}")(x, counts)
    numbers = few_places if rank == 2 else few_places.to(INT32)
    maxima = "MaxPool2dWithIndices" if rank == 2 else "MaxPool3dWithArgmax"
    routed = partial(peer("max_pool{}_with_indices_backward"), grad, x, *maximising, places)
    rows = {
        f"AvgPool{suffix}": Row(
            partial(peer("avg_pool{}"), x, *averaging), x, *averaging, 0, *cube
        ),
        f"AvgPool{suffix}Backward": Row(
            partial(peer("avg_pool{}_backward"), grad, x, *averaging, None),
            grad,
            x,
            *averaging,
            0,
            *cube,
        ),
        f"AdaptiveAvgPool{suffix}": alike(peer("_adaptive_avg_pool{}"), x, counts),
        f"AdaptiveAvgPool{suffix}Backward": alike(peer("_adaptive_avg_pool{}_backward"), few, x),
        f"AdaptiveMaxPool{suffix}": alike(
            peer("adaptive_max_pool{}"), x, counts, outputs=[few, numbers]
        ),
        f"AdaptiveMaxPool{suffix}Backward": Row(
            partial(peer("adaptive_max_pool{}_backward"), few, x, few_places), few, x, numbers
        ),
        f"MaxUnpool{suffix}": alike(
            peer("max_unpool{}"), values, places, list(x.shape[2:]), *windows[1:] * (rank == 3)
        ),
        maxima: alike(peer("max_pool{}_with_indices"), x, *maximising, outputs=[values, narrow]),
        f"{maxima}Backward": Row(routed, grad, x, narrow, *maximising),
    }
    if rank == 2:
        mask = torch.zeros(
            *x.shape[:2], 9, (-(-values[0, 0].numel() // 16) + 1) * 32, dtype=torch.int8
        )
        mask.view(-1).view(INT32)[: places.numel()] = narrow.view(-1)
        rows["MaxPool"] = Row(rows[maxima].peer, x, *windows[:2], 0, windows[2], [], 0)
        rows["MaxPool2dWithMask"] = Row(rows[maxima].peer, x, *maximising, outputs=[values, mask])
        rows["MaxPool2dWithMaskBackward"] = Row(routed, grad, x, mask, *maximising)
    return rows


def pooling(d: Data) -> Rows:
    return _pooling(d, 2) | _pooling(d, 3)


_UPSAMPLING = {  # PyTorch's name, then the operator's and its gradient's
    "upsample_nearest1d": ("Nearest1dV2", "Nearest1dBackward"),
    "upsample_nearest2d": ("Nearest2dV2", "Nearest2dBackward"),
    "upsample_nearest3d": ("Nearest3d", "Nearest3dBackward"),
    "_upsample_nearest_exact1d": ("NearestExact1d", "NearestExact1dBackward"),
    "_upsample_nearest_exact2d": ("NearestExact2d", "NearestExact2dBackward"),
    "_upsample_nearest_exact3d": ("NearestExact3d", "NearestExact3dBackward"),
    "upsample_linear1d": ("Linear1d", "Linear1dBackward"),
    "upsample_bilinear2d": ("Bilinear2d", "Bilinear2dBackwardV2"),
    "upsample_trilinear3d": ("Trilinear3d", "Trilinear3dBackward"),
    "upsample_bicubic2d": ("Bicubic2d", "Bicubic2dBackward"),
    "_upsample_bilinear2d_aa": ("Bilinear2dAA", "Bilinear2dAABackward"),
    "_upsample_bicubic2d_aa": ("Bicubic2dAA", "Bicubic2dAAGrad"),
}


def upsampling(d: Data) -> Rows:
    """To twice the extents, or with anti-aliasing to a third."""
    rows = {}
    for peer, (forward, backward) in _UPSAMPLING.items():
        rank, shrinks = int(peer.removesuffix("_aa")[-2]), peer.endswith("_aa")
        x = (
            d.spatial(rank)
            if shrinks
            else d.spatial(rank)[:, : d.spatial(rank).shape[1] >> rank].contiguous()
        )
        size = [n // 3 if shrinks else 2 * n for n in x.shape[2:]]
        aligns, scales = [False] * ("nearest" not in peer), [0.0] * rank
        returning = d.real(*x.shape[:2], *size), size, list(x.shape), *aligns
        resize = partial(getattr(aten, peer).default, x, size, *aligns)
        rows[f"Upsample{forward}"] = Row(resize, x, size, *aligns, *scales)
        rows[f"Upsample{backward}"] = Row(
            partial(getattr(aten, f"{peer}_backward"), *returning), *returning, *scales
        )
        if forward.endswith("V2"):
            rows[f"Upsample{forward.removesuffix('V2')}"] = Row(resize, x, size)
    return rows


def grids(d: Data) -> Rows:
    turn = torch.eye(3, 4) + d.real(2, 3, 4) / 8
    theta, size = turn[:, :2, 1:].contiguous(), [2, 3, 256 * d.scale, 256]
    rows = {"AffineGrid": alike(aten.affine_grid_generator, theta, size, False)}
    for rank in (2, 3):
        x = d.spatial(rank)
        grid = functional.affine_grid(turn[:, :rank, : rank + 1], list(x.shape), False)
        given, name = (x, grid, 0, 0, False), f"grid_sampler_{rank}d"
        rows[f"GridSampler{rank}D"] = alike(getattr(aten, name), *given)
        rows[f"GridSampler{rank}DBackward"] = alike(
            getattr(aten, f"{name}_backward"), d.like(x), *given, [True] * 2
        )
    return rows


def optimisers(d: Data) -> Rows:
    a, b, c, p = (list(each.chunk(8)) for each in (d.x, d.y, d.z, d.fractions))
    one, zero, count, divisors = (
        torch.ones(1),
        torch.zeros(1),
        torch.zeros(1, dtype=INT32),
        [2.0] * 8,
    )
    changed, state = (
        [each.clone() for each in a],
        [each.clone() for each in (d.x, d.y, d.fractions)],
    )
    adam = {"lr": 1e-3, "beta1": 0.9, "beta2": 0.99, "weight_decay": 0.1, "eps": 1e-8}
    adam |= {"amsgrad": False, "maximize": False}

    def each(name: str, *inputs: Any, **keywords: Any) -> Row:
        peer = getattr(torch, f"_foreach_{name}")
        return Row(lambda: list(peer(*inputs, **keywords)), *inputs, *keywords.values())

    def unscale() -> list[torch.Tensor]:
        torch._amp_foreach_non_finite_check_and_unscale_(changed, zero, one)
        return changed

    def step() -> list[torch.Tensor]:
        torch._fused_adamw_(state[:1], [d.z], state[1:2], state[2:], [], [one], **adam)
        return state

    names = ("Add", "Sub", "Mul", "Div", "Pow", "Maximum", "Minimum")
    return {f"Foreach{name}ScalarV2": each(name.lower(), p, 1.5) for name in names} | {
        "ForeachAddListV2": each("add", a, b, alpha=0.5),
        "ForeachSubListV2": each("sub", a, b, alpha=0.5),
        "ForeachAddcmulScalarV2": each("addcmul", a, b, c, 0.5),
        "ForeachAddcdivScalarV2": each("addcdiv", a, b, p, 0.5),
        "ForeachDivScalarList": each("div", a, divisors),
        "ForeachLerpScalar": each("lerp", a, b, 0.1),
        "ForeachMaximumList": each("maximum", a, b),
        "ForeachMulScalar": each("mul", a, torch.tensor(1.5)),
        "ForeachNorm": each("norm", a, 2),
        "ForeachSqrt": each("sqrt", p),
        "ForeachNonFiniteCheckAndUnscale": Row(unscale, a, zero, one),
        "AmpUpdateScale": Row(
            lambda: torch._amp_update_scale_(one, count, zero, 2, 0.5, 2**30),
            *(one, count, zero, 2.0, 0.5, 2**30),
            outputs=[one, blank(1, dtype=INT32)],
        ),
        "ApplyAdamWV2": Row(step, d.x, d.y, d.fractions, None, d.z, zero, *adam.values()),
    }


FAMILIES = [activations, normalisations, losses, pooling, upsampling, grids, optimisers]
