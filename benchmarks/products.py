"""The cases of products, layers and convolution, in the shapes of SmolLM2, BERT and ResNet."""

import math
from typing import NamedTuple

import numpy as np
from families import LAYER
from numpy.lib.stride_tricks import sliding_window_view

PRODUCT, ATTENTION, CONVOLUTION = "product", "attention", "convolution"
BFLOAT16_PRODUCT = "product, bfloat16"
SOFTMAXES, NORMS = ("softmax", "log_softmax"), ("layer_norm", "rms_norm")
SCALE = 0.125  # of attention's scores
EPSILON = 1e-5  # of the norms

Shape = tuple[int, ...]


class ProductCase(NamedTuple):
    """`shapes` are those of the inputs: two factors; a query, key and value; rows, and a norm's
    weight and bias; or an image and a weight, which is padded by half its size. A gradient's last
    input is the upstream one. All gradients are computed, and the result is the first input's, or
    for a convolution the weight's."""

    kind: str
    title: str
    dtype: str
    shapes: tuple[Shape, ...]
    transposes: bool = False  # the second factor, as a linear layer does
    stride: int = 1
    is_gradient: bool = False
    is_causal: bool = False

    @property
    def group(self) -> str:
        if self.kind == PRODUCT and self.dtype == "bfloat16":
            return BFLOAT16_PRODUCT
        return self.kind if self.kind in (PRODUCT, CONVOLUTION) else LAYER

    @property
    def name(self) -> str:
        sizes = " by ".join("x".join(map(str, shape)) for shape in self.shapes[:2])
        return " ".join([self.title, *["gradient"] * self.is_gradient, self.dtype, sizes])

    @property
    def geometry(self) -> tuple[list[int], list[int], list[int], bool, list[int], int]:
        image, weight = self.shapes
        return [self.stride] * 2, [weight[2] // 2] * 2, [1, 1], False, [0, 0], image[1] // weight[1]

    @property
    def output_shape(self) -> Shape:
        if self.group == LAYER:
            return self.shapes[0]
        first, second = self.shapes
        if self.kind == PRODUCT:
            return *first[:-1], second[-2 if self.transposes else -1]
        return first[0], second[0], *[-(-extent // self.stride) for extent in first[2:]]

    @property
    def input_shapes(self) -> list[Shape]:
        return [*self.shapes, *[self.output_shape] * self.is_gradient]

    @property
    def nbytes(self) -> int:
        return sum(map(math.prod, self.input_shapes)) * np.dtype(self.dtype).itemsize

    @property
    def work(self) -> tuple[str, float]:
        if self.kind in SOFTMAXES + NORMS:
            return "copy", self.nbytes * (0.75 if self.is_gradient else 1)
        first, second, *_ = self.shapes
        if first[-2] == 1:
            return "read", self.nbytes
        if self.kind == ATTENTION:  # a causal query sees half of the keys
            terms = second[2] * (5 if self.is_gradient else 2) / (1 + self.is_causal)
        elif self.kind == CONVOLUTION:
            terms = math.prod(second[1:]) * (1 + self.is_gradient)
        else:
            terms = first[-1]
        return "fma32", 2 * terms * math.prod(self.output_shape)

    @property
    def at_limit(self) -> bool:
        return self.title == "square"

    def data(self) -> np.ndarray:
        """The inputs, end to end."""
        count = sum(map(math.prod, self.input_shapes))
        return np.random.default_rng(0).standard_normal(count, "f4").astype(self.dtype)

    def inputs(self, data: np.ndarray) -> list[np.ndarray]:
        ends = np.cumsum([math.prod(shape) for shape in self.input_shapes])
        return list(map(np.reshape, np.split(data, ends[:-1]), self.input_shapes))

    def exact(self, data: np.ndarray) -> np.ndarray:
        inputs = self.inputs(data.astype("d"))
        if self.kind == PRODUCT:
            return np.ravel(inputs[0] @ (inputs[1].mT if self.transposes else inputs[1]))
        formulas = {ATTENTION: _attention, CONVOLUTION: _convolution}
        formulas |= dict.fromkeys(SOFTMAXES, _softmax) | dict.fromkeys(NORMS, _norm)
        return np.ravel(formulas[self.kind](self, *inputs))


def _softmax(case: ProductCase, x: np.ndarray, dy: np.ndarray | None = None) -> np.ndarray:
    y = np.exp(x) / np.exp(x).sum(-1, keepdims=True)
    if case.kind == "softmax":
        return y if dy is None else y * (dy - (dy * y).sum(-1, keepdims=True))
    return np.log(y) if dy is None else dy - y * dy.sum(-1, keepdims=True)


def _norm(case: ProductCase, x: np.ndarray, weight: np.ndarray, *rest: np.ndarray) -> np.ndarray:
    def centred(rows: np.ndarray) -> np.ndarray:
        return rows - rows.mean(-1, keepdims=True) if case.kind == "layer_norm" else rows

    rstd = 1 / np.sqrt((centred(x) ** 2).mean(-1, keepdims=True) + EPSILON)
    unit = centred(x) * rstd
    if not case.is_gradient:
        return unit * weight + sum(rest)
    weighted = rest[-1] * weight
    return (centred(weighted) - unit * (weighted * unit).mean(-1, keepdims=True)) * rstd


def _attention(
    case: ProductCase, q: np.ndarray, k: np.ndarray, v: np.ndarray, dy: np.ndarray | None = None
) -> np.ndarray:
    k, v = (each.repeat(q.shape[1] // each.shape[1], 1) for each in (k, v))
    weights = np.exp(q @ k.mT * SCALE)
    weights = np.tril(weights) if case.is_causal else weights
    weights /= weights.sum(-1, keepdims=True)
    if dy is None:
        return weights @ v
    return weights * (dy @ v.mT - (dy * (weights @ v)).sum(-1, keepdims=True)) @ k * SCALE


def _convolution(
    case: ProductCase, x: np.ndarray, weight: np.ndarray, dy: np.ndarray | None = None
) -> np.ndarray:
    _, (padding, _), *_, groups = case.geometry
    padded = np.pad(x, [(0, 0), (0, 0), (padding, padding), (padding, padding)])
    windows = sliding_window_view(padded, weight.shape[2:], (2, 3))
    windows = windows[:, :, :: case.stride, :: case.stride]
    windows = windows.reshape(len(x), groups, -1, *windows.shape[2:])
    if dy is None:
        filters = weight.reshape(groups, -1, *weight.shape[1:])
        return np.einsum("ngcyxij,gocij->ngoyx", windows, filters, optimize=True)
    responses = dy.reshape(len(dy), groups, -1, *dy.shape[2:])
    return np.einsum("ngcyxij,ngoyx->gocij", windows, responses, optimize=True)


def _products(dtype: str) -> list[ProductCase]:
    def product(title: str, *shapes: Shape, transposes: bool = False) -> ProductCase:
        return ProductCase(PRODUCT, title, dtype, shapes, transposes)

    return [
        product("square", (2048, 2048), (2048, 2048)),
        product("small square", (256, 256), (256, 256)),
        product("batched", (36, 256, 64), (36, 64, 256)),
        product("transposed", (256, 576), (1536, 576), transposes=True),
        product("skinny", (8, 1536), (1536, 576)),
        product("skinny transposed", (32, 768), (3072, 768), transposes=True),
        product("vector", (1, 3072), (3072, 768)),
        product("vector transposed", (1, 576), (49152, 576), transposes=True),
    ]


def _layers(dtype: str) -> list[ProductCase]:
    def attention(title: str, query: Shape, key: Shape, is_causal: bool = False) -> ProductCase:
        shapes = query, key, key
        return ProductCase(ATTENTION, f"attention {title}", dtype, shapes, is_causal=is_causal)

    def rows(kind: str, shape: Shape, weights: int = 0) -> ProductCase:
        return ProductCase(kind, kind, dtype, (shape, *[shape[-1:]] * weights))

    def convolution(title: str, *shapes: Shape, stride: int = 1) -> ProductCase:
        return ProductCase(CONVOLUTION, title, dtype, shapes, stride=stride)

    trained = [
        attention("prompt", (1, 9, 256, 64), (1, 3, 256, 64), is_causal=True),
        attention("long prompt", (1, 4, 2048, 64), (1, 4, 2048, 64), is_causal=True),
        attention("encoder", (2, 12, 128, 64), (2, 12, 128, 64)),
        rows("softmax", (12, 512, 512)),
        rows("log_softmax", (128, 49152)),
        rows("layer_norm", (1024, 768), weights=2),
        rows("rms_norm", (256, 576), weights=1),
        convolution("stem", (4, 3, 224, 224), (64, 3, 7, 7), stride=2),
        convolution("first stage", (4, 64, 56, 56), (64, 64, 3, 3)),
        convolution("halving", (4, 128, 28, 28), (256, 128, 3, 3), stride=2),
        convolution("last stage", (4, 512, 7, 7), (512, 512, 3, 3)),
        convolution("bottleneck", (4, 256, 56, 56), (64, 256, 1, 1)),
        convolution("depthwise", (4, 144, 56, 56), (144, 1, 3, 3)),
    ]
    return [
        attention("next token", (1, 9, 1, 64), (1, 3, 512, 64)),
        *trained,
        *[case._replace(is_gradient=True) for case in trained],
    ]


CASES = [
    *[case for dtype in ("float32", "float16", "bfloat16") for case in _products(dtype)],
    *_layers("float32"),
    *_layers("float16"),
]
