"""Weights in FRACTAL_NZ, int8 and packed int4, through the C symbols."""

import ctypes
import itertools

import numpy as np
import pytest
from support import BF16, TARGETS, take

import aclsim
from aclsim._base.dtypes import DataType, Format

from ops.references.inference import dequantised, packed, tiled
from ops.sweep import through_c
from ops.sweep.declarations import declared
from ops.sweep.through_c import Descriptor, described

pytestmark = pytest.mark.usefixtures("context")
QUANTISED = "WeightQuantBatchMatmulV2"


def status(name, *arguments):
    operator = declared()[name]
    given = [aclsim.asarray(x) if isinstance(x, np.ndarray) else x for x in arguments]
    named = dict(zip([each.name for each in operator.parameters], given, strict=True))
    return through_c.status_of(operator, named, aclsim.malloc)


def result(name, shape, dtype, *arguments, after=()):
    out = aclsim.asarray(np.zeros(shape, dtype))
    assert status(name, *arguments, out, *after) == 0, through_c.recent_error()
    return out.numpy().astype(float)


def matrix(memory, shape, dtype, transposed=False, **more):
    *batch, rows, columns = shape
    strides = (*[rows * columns] * len(batch), *((1, rows) if transposed else (columns, 1)))
    return Descriptor(shape, strides, dtype, memory.address, (int(np.prod(shape)),), **more)


def assert_rounded(actual, x, weight, bias=0, step=2**-11):
    exact = x.astype(float) @ weight + bias
    room = step * abs(exact) + 1e-6 * (abs(x.astype(float)) @ abs(weight)) + 1e-7
    assert (abs(actual - exact) <= room).all()


def operands(m, k, n, group, bits=8, dtype="f2"):
    random = np.random.default_rng([m, k, n])
    weight = random.integers(-(2 ** (bits - 1)), 2 ** (bits - 1), (k, n)).astype("i1")
    terms = random.uniform(-0.1, 0.1, (2, -(-k // (group or k)), n)).astype(dtype)
    return random.uniform(-1, 1, (m, k)).astype(dtype), weight, *terms


SHAPES = [(1, 64, 8, 32), (3, 72, 16, 32), (20, 1024, 392, 64), (2, 1000, 400, 96), (4, 8, 8, 0)]
SHAPES += [(1, 32, 8, 0), (8, 1120, 216, 96), (2, 96, 40, 0)]


@pytest.mark.parametrize("transposed", [False, True])
@pytest.mark.parametrize("kind", ["INT8", "INT4", "INT32"])
@pytest.mark.parametrize(("m", "k", "n", "group"), SHAPES)
def test_a_quantised_product(m, k, n, group, kind, transposed):
    x, weight, scale, offset = operands(m, k, n, group, 8 if kind == "INT8" else 4)
    stored = np.ascontiguousarray(weight.T if transposed else weight)
    memory = aclsim.asarray(stored if kind == "INT8" else packed(stored))
    shape = (k, n) if kind != "INT32" else (k // 8, n) if transposed else (k, n // 8)
    view, bias = matrix(memory, shape, DataType[kind], transposed), scale[0]
    if shape[1] == 1:
        view = view._replace(strides=(1, 1))
    actual = result(QUANTISED, (m, n), "f2", x, view, scale, offset, None, None, bias, group)
    assert_rounded(actual, x, dequantised(weight, scale, offset, group), bias.astype(float))


@pytest.mark.parametrize("bits", [8, 4])
@pytest.mark.parametrize("columns", [1, 3, 333])
def test_a_few_rows_give_the_same_bits_everywhere(bits, columns):
    x, weight, scale, _ = operands(2, 576, columns, 32, bits)
    stored = np.ascontiguousarray(weight.T)
    memory = aclsim.asarray(stored if bits == 8 else packed(stored))
    view = matrix(memory, weight.shape, DataType[f"INT{bits}"], transposed=True)
    by_columns = aclsim.asarray(scale.T.copy()).as_strided(scale.shape, (1, len(scale)))
    results = set()
    for isa, threads in itertools.product(TARGETS, [1, 3]):
        with aclsim.configure(isa=isa, num_threads=threads):
            actual = result(QUANTISED, (2, columns), "f2", x, view, by_columns, *[None] * 4, 32)
        assert_rounded(actual, x, dequantised(weight, scale, 0, 32))
        results.add(actual.tobytes())
    assert len(results) == 1


@pytest.mark.parametrize("shape", [(1,), (1, 1), (24,), (1, 24)])
def test_one_scale_for_a_column_or_for_all(shape):
    x, weight, scale, _ = operands(5, 40, 24, 0, dtype=BF16)
    scale, bias = np.resize(scale, shape), np.arange(24, dtype="f4")
    actual = result(QUANTISED, (5, 24), BF16, x, weight, scale, None, None, None, bias, 0)
    assert_rounded(actual, x, dequantised(weight, scale, 0, 0), bias, 2**-8)


def parameters(scale, offset=0):
    return scale.astype("f4").view("u4").astype("u8") | (np.int64(offset) & 511).astype("u8") << 37


def test_packed_parameters_scale_the_weight_and_the_result():
    x, weight, scale, _ = operands(3, 64, 64, 0)
    offset, shift = np.arange(64, dtype="i4")[None] - 9, np.arange(64) * 3 - 100
    actual = result(QUANTISED, (3, 64), "f2", x, weight, parameters(scale), offset, *[None] * 3, 0)
    assert_rounded(actual, x, dequantised(weight, scale, offset, 0))
    terms = scale, None, parameters(np.full(64, 2), shift), None, None
    exact = np.clip(x @ dequantised(weight, scale, 0, 0) * 2 + shift, -128, 127)
    assert abs(result(QUANTISED, (3, 64), "i1", x, weight, *terms, 0) - exact).max() <= 0.501


def test_the_workspace_does_not_hold_the_weight():
    x, weight, scale = (
        aclsim.empty(shape, dtype)
        for shape, dtype in [((1, 2048), "f2"), ((2048, 8192), "i1"), ((64, 8192), "f2")]
    )
    with aclsim.configure(num_threads=2):
        size, _ = aclsim.aclnn.weight_quant_batch_matmul_v2_get_workspace_size(
            x, weight, scale, None, None, None, None, 32, aclsim.empty((1, 8192), "f2")
        )
    assert size < 2048 * 8192 / 4


def test_an_int4_offset_counts_half_bytes():
    x, weight, scale, _ = operands(2, 8, 6, 0, 4)
    memory = aclsim.asarray(packed(np.append([7] * 4, weight).astype("i1")))
    view, rest = matrix(memory, (8, 6), DataType.INT4, offset=4), (scale, *[None] * 4, 0)
    actual = result(QUANTISED, (2, 6), "f2", x, view, *rest)
    assert_rounded(actual, x, dequantised(weight, scale, 0, 0))
    assert status(QUANTISED, x, view._replace(offset=3), *rest, np.zeros((2, 6), "f2")) == 161002
    assert "even offset" in through_c.recent_error()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({7: 48}, "antiquantGroupSize is 48"),
        ({7: 64}, "antiquantGroupSize is 64"),
        ({7: 0}, "antiquantScale has shape [2, 8]"),
        ({0: np.zeros((1, 63), "f2")}, "Give x 64 columns"),
        ({0: np.zeros((0, 64), "f2")}, "Make neither empty"),
        ({3: np.zeros((1, 8), "f2")}, "antiquantOffsetOptional has shape"),
        ({5: np.zeros(1, "f4")}, "Give both or neither"),
        ({6: np.zeros(8, "f4")}, "biasOptional is DT_FLOAT."),
        ({8: np.zeros((1, 8), "i1")}, "y is DT_INT8"),
    ],
)
def test_refusals(change, words):
    x, weight, scale, _ = operands(1, 64, 8, 32)
    usual = dict(enumerate([x, weight, scale, None, None, None, None, 32, np.zeros((1, 8), "f2")]))
    assert status(QUANTISED, *(usual | change).values()) == 161002
    assert words in through_c.recent_error()


def weight_size(shape, dtype):
    size, array = ctypes.c_uint64(), through_c.word_of("IntArray", shape)
    code = through_c.library("opapi").aclnnCalculateMatmulWeightSizeV2(
        array, dtype, ctypes.byref(size)
    )
    assert through_c.library("nnopbase").aclDestroyIntArray(array) == 0
    return code or size.value


@pytest.mark.parametrize(
    ("shape", "dtype", "answer"),
    [
        ([510, 510], "FLOAT16", 512 * 512),
        ([510, 270], "INT8", 512 * 288),
        ([3, 1, 17], "BF16", 3 * 16 * 32),
        *[(shape, "INT8", 161002) for shape in ([4], [0, 4], [1] * 7, [2**62, 2**63 - 1], [4, -1])],
        (None, "INT8", 161001),
    ],
)
def test_the_size_of_a_tiled_weight(shape, dtype, answer):
    assert weight_size(shape, DataType[dtype]) == answer


@pytest.mark.parametrize("dtype", ["f2", "i1"])
@pytest.mark.parametrize("shape", [(32, 64), (17, 35), (2, 5, 3)])
def test_a_weight_is_tiled_where_it_lies(shape, dtype):
    weight = np.random.default_rng(0).integers(1, 99, shape).astype(dtype)
    memory = aclsim.asarray(np.resize(weight, tiled(weight).size))
    view = through_c.descriptor_of(matrix(memory, shape, described(memory).dtype))
    assert status("TransMatmulWeight", view) == 0
    np.testing.assert_array_equal(memory.numpy(), tiled(weight).ravel())
    assert status("TransMatmulWeight", view) == 161002
    assert "format FRACTAL_NZ" in through_c.recent_error()
    assert through_c.library("nnopbase").aclDestroyTensor(view) == 0


@pytest.mark.parametrize("transposed", [False, True])
@pytest.mark.parametrize(
    ("name", "left", "right"),
    [
        ("Mm", (1, 64), (64, 40)),
        ("Mm", (19, 48), (48, 1)),
        ("Mm", (3, 21), (21, 35)),
        *[("Mm", (rows, 1104), (1104, 277)) for rows in range(1, 10)],
        ("BatchMatMul", (2, 3, 32), (2, 32, 18)),
        ("Matmul", (2, 3, 5, 32), (1, 32, 18)),
    ],
)
def test_a_product_reads_tiles(name, left, right, transposed):
    random = np.random.default_rng(1)
    x, weight = (random.uniform(-1, 1, shape).astype("f2") for shape in (left, right))
    memory = aclsim.asarray(tiled(weight.mT if transposed else weight))
    view = matrix(memory, right, DataType.FLOAT16, transposed, format=Format.FRACTAL_NZ)
    actual = result(name, (*left[:-1], right[-1]), "f2", x, view, after=[0])
    assert_rounded(actual, x, weight.astype(float))


def test_a_quantised_product_reads_tiles():
    x, weight, scale, _ = operands(3, 40, 50, 0)
    memory = aclsim.asarray(tiled(weight))
    view = matrix(memory, (40, 50), DataType.INT8, format=Format.FRACTAL_NZ)
    actual = result(QUANTISED, (3, 50), "f2", x, view, scale, *[None] * 4, 0)
    assert_rounded(actual, x, dequantised(weight, scale, 0, 0))


@pytest.mark.parametrize("transposed", [False, True])
@pytest.mark.parametrize("kind", ["INT4", "INT32"])
@pytest.mark.parametrize(("m", "k", "n", "group"), [(3, 128, 72, 64), (9, 40, 200, 0)])
def test_int4_in_tiles(m, k, n, group, kind, transposed, found):
    x, weight, scale, _ = operands(m, k, n, group, 4)
    tiles = tiled(packed(np.ascontiguousarray(weight.T if transposed else weight)).view("i1"))
    shape = (k, n) if kind == "INT4" else (k // 8, n) if transposed else (k, n // 8)
    whole, short = aclsim.asarray(tiles), aclsim.asarray(tiles.ravel()[:-1])
    view = matrix(whole, shape, DataType[kind], transposed, format=Format.FRACTAL_NZ)
    rest = scale, *[None] * 4, group
    actual = result(QUANTISED, (m, n), "f2", x, view, *rest)
    assert_rounded(actual, x, dequantised(weight, scale, 0, group))
    view = matrix(short, shape, DataType[kind], transposed, format=Format.FRACTAL_NZ)
    assert status(QUANTISED, x, view, *rest, np.zeros((m, n), "f2")) != 0
    assert take(found) == ["out-of-bounds"]
    view = view._replace(strides=(1, 2 * shape[0]) if transposed else (2 * shape[1], 1))
    assert status(QUANTISED, x, view, *rest, np.zeros((m, n), "f2")) == 161002
    assert "Make it contiguous" in through_c.recent_error()


@pytest.mark.aclsim_soc("Ascend310P3")
def test_a_310p_takes_batches_and_tiles_by_rows(aclsim_device):
    x, weight, scale, offset = operands(6, 128, 48, 64)
    exact = dequantised(weight, scale, offset, 64)
    batch, terms = x.reshape(2, 3, 128), (scale, offset, None, None, None, 64)
    assert_rounded(result(QUANTISED, (2, 3, 48), "f2", batch, weight, *terms), batch, exact)
    memory = aclsim.asarray(tiled(weight.T))
    view = matrix(memory, (48, 128), DataType.INT8, format=Format.FRACTAL_NZ)
    terms = scale.T.copy(), offset.T.copy(), None, None, None, 64
    assert_rounded(result(QUANTISED, (6, 48), "f2", x, view, *terms), x, exact)


def test_tiles_need_their_padding(found):
    memory = aclsim.asarray(np.ones((17, 17), "f2"))
    view = matrix(memory, (17, 17), DataType.FLOAT16)
    assert status("TransMatmulWeight", view) != 0
    view = view._replace(format=Format.FRACTAL_NZ)
    assert status("Mm", np.ones((1, 17), "f2"), view, np.ones((1, 17), "f2"), 0) != 0
    assert "mat2" in through_c.recent_error()
    assert set(take(found)) == {"out-of-bounds"}
    assert (memory.numpy() == 1).all()


def test_a_transposed_weight_may_lie_past_its_storage_shape():
    x, weight, scale, _ = operands(2, 8, 6, 0)
    memory = aclsim.asarray(np.stack([0 * weight.T, weight.T]).copy())
    view = matrix(memory, (8, 6), DataType.INT8, transposed=True, offset=48)
    actual = result(QUANTISED, (2, 6), "f2", x, view, scale, *[None] * 4, 0)
    assert_rounded(actual, x, dequantised(weight, scale, 0, 0))
