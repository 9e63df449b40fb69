"""What the namespace has beside NumPy's functions, and how it refuses mistakes."""

import json
import math

import numpy as np
import pytest
from support import BF16, python, take

import aclsim as xp

X = np.array([[3.0, 1.0, 2.0], [1.0, 5.0, 4.0]])

RESULTS = {
    "arange": (lambda x: xp.arange(5, -1, -2), np.array([5, 3, 1])),
    "arange, floats": (
        lambda x: xp.arange(1, step=0.25, dtype="f4"),
        np.float32([0, 0.25, 0.5, 0.75]),
    ),
    "arange, large": (
        lambda x: xp.arange(2**64 - 2, 2**64, dtype="u8"),
        np.uint64([2**64 - 2, 2**64 - 1]),
    ),
    "arange, nothing": (lambda x: xp.arange(3, 1), np.zeros(0, int)),
    "linspace": (lambda x: xp.linspace(0, 0.3, 4), np.linspace(0, 0.3, 4)),
    "linspace, open": (lambda x: xp.linspace(1, 2j, 2, endpoint=False), np.array([1, 0.5 + 1j])),
    "linspace, one": (lambda x: xp.linspace(1, 2, 1), np.ones(1)),
    "linspace, wide": (
        lambda x: xp.linspace(-1.5e308, 1.5e308, 3),
        np.array([-1.5e308, 0, 1.5e308]),
    ),
    "eye": (lambda x: xp.eye(2, 3, k=1, dtype=xp.bool), np.eye(2, 3, 1, bool)),
    "eye, far off": (lambda x: xp.eye(2, k=2**70), np.zeros((2, 2))),
    "triu, far off": (lambda x: xp.triu(x, k=-(2**70)), X),
    "full": (lambda x: xp.full(2, 7), np.array([7, 7])),
    "zeros": (lambda x: xp.zeros(1), np.float32([0])),
    "zeros, None": (lambda x: xp.zeros(1, dtype=None, device=None), np.zeros(1)),
    "ones": (lambda x: xp.ones(1), np.ones(1)),
    "zeros_like": (lambda x: xp.zeros_like(x, dtype="i1"), np.zeros((2, 3), "i1")),
    "sort": (lambda x: xp.sort(x, descending=True), np.array([[3.0, 2, 1], [5, 4, 1]])),
    "argsort": (lambda x: xp.argsort(x.ravel(), descending=True), np.array([4, 5, 0, 2, 1, 3])),
    "var, no freedom": (lambda x: xp.var(x, axis=0, correction=2), np.full(3, math.nan)),
    "var, far from 0": (lambda x: xp.var(x + 2**40, correction=0.5), X.var(ddof=0.5)),
    "mean of nothing": (lambda x: xp.mean(x[:0], axis=0), np.full(3, math.nan)),
    "mean of halves": (lambda x: xp.mean(xp.full(999, 999, dtype=BF16)), np.array(999, BF16)),
    "max, unsigned": (lambda x: xp.max(xp.asarray([1, 2**63], "u8")), np.uint64(2**63)),
    "unique NaNs": (lambda x: xp.unique_counts(xp.full(2, math.nan)).counts, np.array([1, 1])),
    "many axes": (lambda x: xp.sum(x.reshape((1,) * 62 + x.shape) + 1), np.array(22.0)),
}


@pytest.mark.parametrize("case", RESULTS)
def test_results(case):
    call, expected = RESULTS[case]
    result = call(xp.asarray(X))
    assert (type(result), result.dtype, result.shape) == (xp.Tensor, expected.dtype, expected.shape)
    rtol = 1e-7 if "far" in case else 0
    np.testing.assert_allclose(result.numpy().astype(complex), expected.astype(complex), rtol)
    assert expected.dtype.kind != "u" or result.tolist() == expected.tolist()


MISTAKES = [
    (lambda x: xp.exp(X), TypeError, "exp: x is a numpy.ndarray"),
    (lambda x: xp.add(x, "1"), TypeError, "add: an operand is '1'"),
    (lambda x: x + x.T, ValueError, r"add: the shapes are \[\(2, 3\), \(3, 2\)\]"),
    (lambda x: x[0].__iadd__(x), ValueError, r"go into shape \(3,\)"),
    (lambda x: x.astype("i8").__itruediv__(2), TypeError, "float64 does not cast to int64"),
    (lambda x: x.astype("i1") + 300, OverflowError, "int8 cannot hold 300"),
    (lambda x: x + 10**400, OverflowError, "float64 cannot hold"),
    (lambda x: x.astype("i1") ** -1, ValueError, "x2 is negative"),
    (lambda x: x & 1, TypeError, "bitwise_and is not defined for float64 and int"),
    (lambda x: x < 1j, TypeError, "less is not defined"),
    (lambda x: xp.zeros(1, "complex32") + 1, TypeError, "complex32"),
    (lambda x: xp.sum(xp.zeros(1, "complex32")), TypeError, "complex32"),
    (lambda x: x.__setitem__(0, 1j), TypeError, "float64 cannot hold 1j"),
    (lambda x: x.__setitem__(0, x[0] * 1j), TypeError, "Assign its real part"),
    (lambda x: x.__setitem__(0, x), ValueError, r"broadcasts to \(3,\)"),
    (lambda x: xp.full(1, math.nan, dtype="i4"), ValueError, "int32 cannot hold nan"),
    (lambda x: xp.ones(-1), ValueError, "ones: shape is -1"),
    (lambda x: xp.ones((2**40, 2**40)), ValueError, "2\\^63 bytes"),
    (lambda x: xp.arange(0, 1, 0), ValueError, "arange: step is 0"),
    (lambda x: xp.arange(math.inf), ValueError, "finite ends"),
    (lambda x: xp.arange(200, dtype="i1"), OverflowError, "int8 cannot hold 199"),
    (lambda x: xp.linspace(0, 1j, 2, dtype="f4"), TypeError, "linspace: dtype is float32"),
    (lambda x: xp.asarray(X, copy=False), ValueError, "from_dlpack"),
    (lambda x: xp.reshape(x.T, -1, copy=False), ValueError, "reshape: copy is False"),
    (lambda x: xp.sum(x, axis=2), IndexError, "sum: axis is 2, .* from -2 to 1"),
    (lambda x: xp.sum(x, axis=(0, -2)), ValueError, "each axis once"),
    (lambda x: xp.max(x[:0]), ValueError, "not empty"),
    (lambda x: xp.sort(x * 1j), TypeError, "no order"),
    (lambda x: xp.cumulative_sum(x), ValueError, "Name an axis"),
    (lambda x: xp.squeeze(x, 0), ValueError, "extent 1"),
    (lambda x: xp.concat([]), ValueError, "at least one"),
    (lambda x: xp.stack([x, x.T]), ValueError, "stack: the shapes"),
    (lambda x: xp.repeat(x, xp.asarray([1, -1]), axis=0), ValueError, "is -1"),
    (lambda x: xp.tile(x, (2**62,)), ValueError, "Repeat less often"),
    (lambda x: xp.searchsorted(x[0], x, side="up"), ValueError, "'left' or 'right'"),
    (lambda x: x @ x, ValueError, "as many columns"),
    (lambda x: xp.linalg.inv(x), np.linalg.LinAlgError, "square"),
    (lambda x: xp.linalg.matrix_norm(x, ord=3), ValueError, "ord is 3"),
    (lambda x: xp.isdtype(x.dtype, "float"), ValueError, "'real floating'"),
    (lambda x: xp.iinfo(x), ValueError, "call finfo"),
    (lambda x: [0, 1][x[0, 1]], TypeError, "not an integer"),
    (lambda x: x.__array_namespace__(api_version="2020.1"), ValueError, "2024.12"),
]


@pytest.mark.parametrize(("call", "error", "words"), MISTAKES, ids=[each[2] for each in MISTAKES])
def test_mistakes(call, error, words):
    x = xp.asarray(X)
    with pytest.raises(error, match=words) as caught:
        call(x)
    assert caught.value.code == 161002 and x.tolist() == X.tolist()


def test_inspection():
    assert xp.zeros(1).__array_namespace__(api_version=xp.__array_api_version__) is xp
    info = xp.__array_namespace_info__()
    assert info.default_dtypes()["real floating"] == xp.asarray(1.0).dtype
    assert list(info.dtypes(kind=("bool", "real floating"))) == ["bool", "float32", "float64"]
    assert xp.isdtype(xp.bfloat16, "real floating") and not xp.isdtype(xp.bool, "numeric")
    assert xp.can_cast(xp.uint8, xp.int16) and not xp.can_cast(xp.float16, xp.bfloat16)
    assert xp.finfo(xp.complex64)[:2] == (32, 2**-23) and xp.finfo(xp.bfloat16).eps == 2**-7
    assert xp.iinfo(xp.int8)[:3] == (8, 127, -128)


def test_copies_and_devices():
    x = xp.asarray(X)
    assert xp.asarray(x, copy=False) is xp.astype(x, xp.float64, copy=False) is x.to_device(0) is x
    for copy in (
        xp.asarray(x, copy=True),
        xp.from_dlpack(x, copy=True),
        xp.from_dlpack(X, copy=True),
    ):
        copy[...] = 0
    assert x.tolist() == X.tolist() and X.all()
    with xp.configure(device_count=2):
        assert xp.__array_namespace_info__().devices() == [0, 1]
        y = x.to_device(1)
        made = [xp.ones_like(y), xp.eye(2, device=1), y[y > 1], xp.repeat(y, [1, 2], axis=0)]
        assert {each.device for each in made} == {1}
        with pytest.raises(xp.AclError, match="device 1"):
            x + y


def test_tensors_are_keys_by_identity():
    x, y = xp.zeros(2), xp.zeros(2)
    assert {x: 1, y: 2}[x] == 1 and (x == None) is False  # noqa: E711


def test_a_star_import_keeps_python_s_own_names():
    done = python("from aclsim import *\nprint(sum([1, 2]), max(1, 2), exp(zeros(())).item())")
    assert done.stdout == "3 2 1.0\n", done.stderr


def test_functions_are_queued_launches(held, tmp_path):
    x = xp.asarray(X)
    with xp.trace(tmp_path / "trace.json"):
        x[0] = xp.mean(xp.sort(x * 2), axis=0)
        assert not xp.default_stream().query()
        xp.synchronize()
    assert x[0].tolist() == [2, 6, 8]
    trace = json.loads((tmp_path / "trace.json").read_text())
    names = [
        event["name"] for event in (trace["traceEvents"] if isinstance(trace, dict) else trace)
    ]
    wanted = ["multiply", "sort", "mean", "assign"]
    assert [name for name in dict.fromkeys(names) if name in wanted] == wanted


def test_a_race_with_another_stream_is_found(found):
    x = xp.zeros(8)
    xp.log1p_(x, stream=xp.Stream())
    x + 1
    xp.synchronize()
    assert "add (" in str(found[0]) and take(found) == ["stream-race"]


def test_every_chip_gives_the_same():
    with xp.configure(soc="Ascend310P3"):
        assert (xp.ones(2, BF16) + 1).sum().item() == 4
