"""Rows for matrix products, what is built on them, and factorisations."""

import math
from functools import partial

import torch
from layer_rows import alike, gradient
from rows import Data, Row, Rows, blank
from torch.nn import functional

aten = torch.ops.aten
EXACT = 0  # cubeMathType
CUBIC, QUADRATIC = 10**1.5, 100  # growths: in a square matrix's order, and in a length


def products(d: Data) -> Rows:
    tall, weight, bias = d.x.view(-1, 256), d.real(256, 256), d.real(256)
    stack, weights, wide = tall.view(8, -1, 256), d.real(8, 256, 64), d.real(d.length)
    sums, flat, other = d.real(8, stack.shape[1], 64), d.x.view(-1), d.y.view(-1)
    points, others = d.real(256, 128 * d.scale), d.real(256, 128 * d.scale)
    distances, exact = torch.cdist(points, others), "donot_use_mm_for_euclid_dist"
    halves, steps = d.real(4, 1024).half(), d.real(256 * d.scale).abs().half() / 64
    levels = (d.below(256, 256 * d.scale, 1024) - 128).to(torch.int8)
    equation, factors = (
        "abcd,abced->abce",
        [d.real(2, 2, 16, 64), d.real(2, 2, 16, 64 * d.scale, 64)],
    )
    bf16, tiles = torch.bfloat16, tall.half()
    quantised = partial(aten._weight_int8pack_mm, halves.to(bf16), levels, steps.to(bf16))
    return {
        "Mm": Row(lambda: tall @ weight, tall, weight, EXACT),
        "Matmul": Row(lambda: stack @ weight, stack, weight, EXACT),
        "BatchMatMul": Row(lambda: stack @ weights, stack, weights, EXACT),
        "Einsum": Row(lambda: torch.einsum(equation, factors), factors, equation),
        "Addmm": Row(lambda: tall.addmm(tall, weight), tall, tall, weight, 1, 1, EXACT),
        "Baddbmm": Row(lambda: sums.baddbmm(stack, weights), sums, stack, weights, 1, 1, EXACT),
        "Addbmm": Row(lambda: sums[0].addbmm(stack, weights), sums[0], stack, weights, 1, 1, EXACT),
        "Mv": Row(lambda: d.x @ wide, d.x, wide, EXACT),
        "Addmv": Row(lambda: bias.addmv(d.x, wide), bias, d.x, wide, 1, 1, EXACT),
        "Addr": Row(lambda: d.x.addr(bias, wide), d.x, bias, wide, 1, 1),
        "Ger": alike(torch.outer, bias, wide),
        "Dot": alike(torch.dot, flat, other),
        "Cdist": Row(lambda: torch.cdist(points, others, 2, exact), points, others, 2.0, 2),
        "CdistBackward": Row(
            lambda: aten._cdist_backward(distances, points, others, 2, distances),
            distances,
            points,
            others,
            distances,
            2.0,
        ),
        "Pdist": alike(torch.pdist, points, 2.0),
        "WeightQuantBatchMatmulV2": Row(
            lambda: quantised().half(), halves, levels.T, steps, *[None] * 4, 0
        ),
        "TransMatmulWeight": Row(
            lambda: tiles.view(-1, 16, 16).transpose(0, 1).contiguous(), tiles, differs=True
        ),
    }


def factorisations(d: Data) -> Rows:
    order = round(128 * math.sqrt(d.scale))
    a, b = d.real(order, order), d.real(order, order)
    positive = a @ a.T / order + torch.eye(order)
    upper, cubic = positive.triu(), partial(Row, growth=CUBIC)

    def singular() -> tuple[torch.Tensor, ...]:
        u, values, v = torch.linalg.svd(a)
        return values, u, v

    return {
        "Logdet": cubic(positive.logdet, positive),
        "Slogdet": cubic(a.slogdet, a),
        "Inverse": cubic(positive.inverse, positive),
        "LinalgCholesky": cubic(lambda: torch.linalg.cholesky(positive), positive, False),
        "LinalgQr": cubic(lambda: torch.linalg.qr(a), a, 0),
        "Svd": cubic(singular, a, True, True),
        "TriangularSolve": cubic(
            lambda: torch.linalg.solve_triangular(upper, b, upper=True),
            b,
            upper,
            True,
            False,
            False,
            outputs=[b, upper],
        ),
    }


def convolutions(d: Data) -> Rows:
    x, weight, bias, grad = d.images, d.real(32, 32, 3, 3), d.real(32), d.like(d.images)
    settings = [1, 1], [1, 1], [1, 1], False, [0, 0], 1
    backward = grad, x, weight, [32], *settings, [True] * 3
    return {
        "Convolution": Row(
            partial(aten.convolution, x, weight, bias, *settings), x, weight, bias, *settings, EXACT
        ),
        "ConvolutionBackward": Row(partial(aten.convolution_backward, *backward), *backward, EXACT),
    }


def spectra(d: Data) -> Rows:
    signals, window = d.x.view(4, -1), torch.hann_window(400)
    settings = {"center": False, "return_complex": True}
    peer = partial(torch.stft, signals, 400, 160, window=window, **settings)
    return {"Stft": Row(peer, signals, window, 400, 160, 400, False, True, True)}


def attention(d: Data) -> Rows:
    length, heads, scale, far = 128 * d.scale, 4, 0.125, 2**30
    q, k, v, grad = (d.real(1, heads, length, 64) for _ in range(4))
    attend, halves = functional.scaled_dot_product_attention, [each.half() for each in (q, k, v)]
    y, scores = attend(q, k, v), q @ k.mT * scale
    top = scores.amax(-1, True)
    saved = [each.expand(1, heads, length, 8) for each in (top, (scores - top).exp().sum(-1, True))]
    settings, nothing = (scale, 1.0, far, far, heads, "BNSD", 0, 0), blank(0)
    return {
        "FlashAttentionScore": Row(
            lambda: attend(q, k, v),
            q,
            k,
            v,
            *[None] * 5,
            *settings,
            outputs=[*saved, nothing, y],
            differs=True,
            growth=QUADRATIC,
        ),
        "FlashAttentionScoreGrad": Row(
            gradient(attend, grad, q, k, v),
            q,
            k,
            v,
            grad,
            *[None] * 4,
            *saved,
            None,
            y,
            None,
            *settings,
            outputs=[q, k, v, nothing],
            growth=QUADRATIC,
        ),
        "FusedInferAttentionScoreV2": Row(
            lambda: attend(*halves),
            *(halves[0], halves[1:2], halves[2:], *[None] * 21),
            *(heads, scale, far, far, "BNSD", heads, 0, 0, 0, 0, False, 0, 0),
            outputs=[halves[0], blank(1)],
            growth=QUADRATIC,
        ),
    }


def recurrences(d: Data) -> Rows:
    x, state = d.real(16 * d.scale, 16, 128), [d.real(1, 16, 128) for _ in range(2)]
    weights = [d.real(*shape) / 16 for shape in [(512, 128), (512, 128), (512,), (512,)]]
    settings, saved = (True, 1, 0.0, True, False, False), [[x.sigmoid()]] * 7

    def lstm(x: torch.Tensor, *rest: torch.Tensor) -> tuple[torch.Tensor, ...]:
        return torch.lstm(x, rest[:2], rest[2:], *settings)

    given = x, *state, *weights
    return {
        "LSTM": Row(
            lambda: lstm(*given), x, weights, state, None, *settings, outputs=[x, *state, *saved]
        ),
        "LstmBackward": Row(
            gradient(lstm, [x, *state], *given),
            *(x, state, weights, x, *state, *saved, None, *settings, None),
            outputs=[x, *state, weights],
            differs=True,  # since the saved gates are not those of this input
        ),
    }


FAMILIES = [products, factorisations, convolutions, spectra, attention, recurrences]
