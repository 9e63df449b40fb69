import gc
import pickle
import sys
import warnings
import weakref

import numpy as np
import pytest
from support import ALL_DTYPES, BF16, assert_same_bits, refused, sample, scattered

import aclsim
from aclsim._tensor.view import operand_of


def positive(dtype):
    values = np.random.default_rng(1).integers(0, 5, (3, 4, 4)) + 4 * np.eye(4, dtype=int)
    return values.astype(dtype)


CALLS = {
    "sum": np.sum,
    "sum, axis": lambda x: np.sum(x, 1),
    "sum, axes kept": lambda x: x.sum(axis=(-1, 0), keepdims=True),
    "sum, no axes": lambda x: np.sum(x, axis=()),
    "sum, unsigned": lambda x: x.sum(0, "uint16"),
    "sum, float": lambda x: np.sum(x, dtype="float"),
    "sum, empty": lambda x: np.sum(x[:0], 0),
    "sum, 0-d": lambda x: np.sum(x[0, 0, 0, ...], 0),
    "sum, out": lambda x: np.sum(x, 0, out=x[1].astype("complex128")),
    "sum, out in the input": lambda x: np.sum(x, 0, out=x[1]),
    "add.reduce": np.add.reduce,
    "add.reduce, all": lambda x: np.add.reduce(x, axis=None, dtype="int8"),
    "log1p": np.log1p,
    "log1p, dtype": lambda x: np.log1p(x, dtype="float32"),
    "log1p, broadcast out": lambda x: np.log1p(x[0], out=x.astype("float64")),
    "log1p, in place": lambda x: np.log1p(x, out=x),
    "log1p, reversed": lambda x: np.log1p(x[::-1], out=x),
    "slogdet, sign": lambda x: np.linalg.slogdet(x).sign,
    "slogdet, log": lambda x: np.linalg.slogdet(x)[1],
    "astype": lambda x: x.astype("uint32"),
    "astype, safely": lambda x: x.astype("float32", casting="safe"),
    "reshape": lambda x: np.reshape(x.T, (6, -1)),
    "reshape, F": lambda x: np.reshape(x, (6, -1), order="F"),
    "reshape, method": lambda x: x.reshape(6, -1, order="f"),
    "copy, order": lambda x: x.T.copy("F").astype("float64", order="C"),
    "divmod": lambda x: np.stack([*divmod(x, 3), *divmod(7, x + 1)]),
    "rank, tol": lambda x: np.linalg.matrix_rank(x.astype("complex128"), [0.1, 5, 50]),
    "rank, both": lambda x: np.linalg.matrix_rank(x.astype("complex128"), 1, rtol=1),
    "meshgrid, a list": lambda x: np.meshgrid(x[0, 0], [1, 2])[1],
    "transpose": lambda x: np.moveaxis(np.swapaxes(np.transpose(x, (1, 0, 2)), 0, -1), 0, 1),
    "squeeze": lambda x: np.squeeze(np.expand_dims(x[:1], -1), 0),
    "concatenate": lambda x: np.concatenate([x, x[:, ::-2].astype("float32"), x[:, :0]], 1),
    "concatenate, flat": lambda x: np.concatenate((x, x.T), axis=None),
    "stack": lambda x: np.stack(list(x), -1),
    "bad axis": lambda x: np.sum(x, 3),
    "axis twice": lambda x: np.sum(x, (0, -3)),
    "float axis": lambda x: x.sum(1.0),
    "bad out": lambda x: np.sum(x, 0, out=x),
    "integer out": lambda x: np.log1p(x, out=x.astype("int32")),
    "small out": lambda x: np.log1p(x, out=x[0].astype("float64")),
    "not square": lambda x: np.linalg.slogdet(x[:, 1:]),
    "bad reshape": lambda x: x.reshape(5, -1),
    "bad transpose": lambda x: x.transpose(0, 0, 1),
    "bad concatenate": lambda x: np.concatenate([x, x[:, 1:]]),
    "len of 0-d": lambda x: len(x[0, 0, 0, ...]),
    "float of many": float,
}


@pytest.mark.parametrize("call", CALLS)
def test_numpy_s_meaning(call):
    for dtype in ALL_DTYPES:
        if dtype == BF16:
            continue
        array, x = positive(dtype), aclsim.asarray(positive(dtype))
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                expected = np.asarray(CALLS[call](array))
        except (TypeError, ValueError) as error:
            with pytest.raises(TypeError if isinstance(error, TypeError) else type(error)):
                CALLS[call](x)
            continue
        result = CALLS[call](x)
        assert type(result) is aclsim.Tensor
        assert (result.dtype, result.shape) == (expected.dtype, expected.shape), dtype
        rtol = 8 * np.finfo(expected.dtype).eps if expected.dtype.kind in "fc" else 0
        rtol = max(rtol, 1e-2 if "out" in call and dtype.itemsize <= 4 else 0)
        np.testing.assert_allclose(np.asarray(result), expected, rtol, rtol)


HOST_ONLY = [
    np.median,
    np.cbrt,
    np.fft.fft,
    np.linalg.eig,
    np.subtract.accumulate,
    lambda x: np.add.at(x, [0], 1),
    lambda x: np.sum(x, initial=1),
    lambda x: x.sum(where=np.eye(2) > 0),
    lambda x: np.sum(x, 0, out=np.empty(2)),
    lambda x: np.ones((2, 2)).__iadd__(x),
    lambda x: np.sum(x, dtype=np.longdouble),
    lambda x: x.astype(object),
    lambda x: x.view(">f4"),
    lambda x: x.view(np.dtype(">i4")),
]


@pytest.mark.parametrize("call", HOST_ONLY)
def test_there_is_no_silent_fall_back(call):
    with pytest.raises(TypeError, match=r"\.numpy\(\)"):
        call(aclsim.zeros((2, 2)))


def test_an_unknown_argument_gets_the_known_ones():
    with refused(161002, "'dim'", "it takes a, axis, dtype"):
        aclsim.zeros(2).sum(dim=0)


class Other:
    """Another library's array, which says how it was reached."""

    def __array_function__(self, function, types, arguments, keywords):
        return function.__name__

    def __array_ufunc__(self, ufunc, method, *inputs, **keywords):
        return ufunc.__name__

    def __radd__(self, other):
        return "radd"


class OtherNdarray(Other, np.ndarray):
    pass


@pytest.mark.parametrize("other", [Other(), np.ones(2).view(OtherNdarray)], ids=["own", "subclass"])
def test_another_library_gets_its_turn(other):
    x = aclsim.zeros(2)
    assert np.concatenate([x, other]) == "concatenate"
    assert np.convolve(x, other) == "convolve"  # which the device lacks
    assert np.add(x, other) == "add" and np.gcd(x, other) == "gcd"
    assert np.exp(x, out=other) == "exp" and np.exp(x, where=other) == "exp"
    assert x + other == "radd"
    x += other
    assert x == "radd"


def test_host_operands_are_copied_to_the_tensor_s_device():
    with aclsim.configure(device_count=2):
        x = aclsim.ones(2, device=1)
        for result in (np.arange(2) + x, x * [1, 2], np.concatenate([[0.0], x]).cumsum()[1:]):
            assert (type(result), result.device, result.tolist()) == (aclsim.Tensor, 1, [1, 2])
    with refused(161002, "mask"):
        aclsim.ones(2) + np.ma.masked_equal([0, 1], 0)


def test_joining_takes_parts_from_any_stream_and_device(held):
    with aclsim.configure(device_count=2):
        x = aclsim.cast(aclsim.asarray([1.5]), "int8", stream=aclsim.Stream())
        y = aclsim.asarray([2], device=1)
        assert np.concatenate([x, y]).tolist() == [1, 2] and np.stack([y, x]).tolist() == [[2], [1]]


def test_python_s_conversions():
    x = aclsim.asarray([[1.5, 2], [3, 4]], "bfloat16")
    assert (float(np.sum(x)), int(x[0, 0]), len(x), bool(x[0, 1])) == (10.5, 1, 2, True)
    assert np.log1p(x).dtype == BF16 and np.asarray(x, "i1").tolist() == [[1, 2], [3, 4]]
    assert repr(x[1]) == "aclsim.Tensor([3, 4], shape=(2,), dtype=bfloat16, device=0)"
    assert "..." in repr(x.as_strided([10**9], [0]))
    assert "<out of bounds>" in repr(x.as_strided([9], [1]))


@pytest.mark.parametrize("dtype", ALL_DTYPES, ids=str)
def test_import_shares_memory(dtype):
    array = sample(dtype, (6, 5), np.random.default_rng(2))
    x = aclsim.from_dlpack(array[::-2].T)
    array[-1] = 0
    assert_same_bits(x.numpy(), array[::-2].T)
    if dtype != BF16:
        assert np.shares_memory(np.from_dlpack(x[:, ::-1]), array)


def test_lifetimes(held):
    array = np.ones(4)
    alive = weakref.ref(array)
    result = aclsim.log1p(aclsim.from_dlpack(array))
    del array
    assert alive() is not None
    shared = np.from_dlpack(result)  # waits
    assert alive() is None
    result.free()
    del result
    others = [aclsim.zeros(4, "float64") for _ in range(20)]
    assert np.allclose(shared, np.log(2)) and len(others) == 20


def test_an_unused_capsule_lets_go():
    gc.collect()
    before = aclsim.memory_stats().in_use
    capsules = [aclsim.zeros(9).__dlpack__(), aclsim.zeros(9).__dlpack__(max_version=(1, 0))]
    del capsules
    assert aclsim.memory_stats().in_use == before


def test_read_only_stays_read_only():
    x = aclsim.from_dlpack(np.frombuffer(bytes(16)))
    assert not np.from_dlpack(x).flags.writeable and float(np.sum(x)) == 0
    with refused(161002, "x is read-only"):
        aclsim.log1p_(x)
    with pytest.raises(BufferError, match="read-only"):
        x.__dlpack__()


def test_what_cannot_be_shared():
    x = aclsim.asarray([1, 2])[::-1]
    with pytest.raises(BufferError, match="negative strides"):
        x.__dlpack__()
    assert np.from_dlpack(x, copy=True).tolist() == [2, 1]
    with refused(161002, ">f8", "aclsim.asarray"):
        aclsim.from_dlpack(np.ones(2, ">f8"))
    with refused(161002, "source is a list"):
        aclsim.from_dlpack([1])


def test_two_imports_of_one_array_are_one_memory(held):
    array = np.zeros(4)
    aclsim.memset(aclsim.from_dlpack(array), 0x40, stream=aclsim.Stream())
    assert aclsim.from_dlpack(array[2:]).numpy().tobytes() == b"\x40" * 16


def test_jax_both_ways():
    jnp = pytest.importorskip("jax.numpy")
    theirs = jnp.arange(6, dtype="bfloat16").reshape(2, 3)
    x = aclsim.from_dlpack(theirs)
    assert x.address == theirs.unsafe_buffer_pointer()
    with refused(161002, "read-only"):
        aclsim.log1p_(x)
    total = np.sum(x, 0)
    back = jnp.from_dlpack(total)
    assert back.tolist() == [3, 5, 7] and back.unsafe_buffer_pointer() == operand_of(total).position


@pytest.mark.parametrize("protocol", [2, 5])
@pytest.mark.parametrize("dtype", ALL_DTYPES, ids=str)
def test_pickle(dtype, protocol):
    random = np.random.default_rng(3)
    for shape in [(), (0, 2), (3, 4)]:
        array = sample(dtype, shape, random)
        x = pickle.loads(pickle.dumps(scattered(array, random)[0], protocol))
        assert_same_bits(x.numpy(), array)


VERSION_1 = b"caclsim._tensor\n_unpickle\n(I1\nVbfloat16\n(I2\ntI5\nC\x04\x80\x3f\x00\xc0tR."


def test_stored_pickles_open():
    x = pickle.loads(VERSION_1)  # from device 5, which is not here
    assert (x.dtype, x.device, x.numpy().tolist()) == (BF16, 0, [1, -2])
    with refused(161002, "format version 9"):
        pickle.loads(VERSION_1.replace(b"I1", b"I9"))


def test_size_counts_the_elements():
    assert 8000 < sys.getsizeof(aclsim.empty(2000)) < 8200
