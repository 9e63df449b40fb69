import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, basic_indices
from support import ALL_DTYPES, assert_same_bits, refused, sample, scattered, seeds

import aclsim
from aclsim._base.layout import layout
from aclsim._kernels.runtime.binding import share_bytes

BASE = np.arange(24, dtype="f4").reshape(4, 6)
PACKED = np.zeros((4, 6), [("pad", "u1"), ("value", "f4")])
PACKED["value"] = BASE
AS_PEOPLE_GIVE_IT = {
    "Fortran order": np.asfortranarray(BASE),
    "big-endian": BASE.astype(">f4"),
    "read-only": np.frombuffer(BASE.tobytes(), "f4").reshape(4, 6),
    "reversed": BASE[::-1].copy()[::-1],
    "a field of records": PACKED["value"],
    "a memoryview": memoryview(BASE),
    "a list of rows": list(BASE),
}


@pytest.mark.parametrize("case", AS_PEOPLE_GIVE_IT)
def test_input_as_people_give_it(case):
    assert_same_bits(aclsim.asarray(AS_PEOPLE_GIVE_IT[case]).numpy(), BASE)


@pytest.mark.parametrize(
    "data", [["a"], [[1], [1, 2]], None, 2**70, np.ma.masked_less(BASE, 3), np.ones(2, "M8[s]")]
)
def test_data_that_the_device_cannot_hold(data):
    with refused(161002, "data is"):
        aclsim.asarray(data)


@pytest.mark.parametrize("dtype", ALL_DTYPES, ids=str)
@pytest.mark.parametrize("shape", [(), (0, 3), (5, 7), (1,) * 62 + (2, 3)], ids=len)
def test_round_trip(dtype, shape):
    array = sample(dtype, shape, np.random.default_rng(0))
    assert aclsim.asarray(array).numpy().tobytes() == array.tobytes()
    zeros = aclsim.zeros(shape, dtype.name.upper())
    assert (zeros.shape, zeros.dtype, zeros.numpy().tobytes()) == (
        shape,
        dtype,
        bytes(array.nbytes),
    )


@pytest.mark.parametrize(
    "dtype", ["Float32", "f4", ">f4", np.float32, aclsim.DataType.FLOAT, "fp32"]
)
def test_ways_to_name_a_dtype(dtype):
    assert aclsim.empty(1, dtype).dtype == np.float32


def test_complex32_can_be_stored_but_not_computed_on():
    x = aclsim.zeros(3, aclsim.DataType.COMPLEX32)
    assert aclsim.asarray(x.numpy()).numpy()["imag"].tolist() == [0, 0, 0]
    with refused(161002, "x is complex32"):
        aclsim.cast(x, "complex64")


def test_rank_65_is_refused():
    with refused(161002, "at most 64"):
        aclsim.empty((1,) * 65)


@given(array_shapes(min_dims=0, max_dims=4, min_side=0), st.data(), seeds)
def test_views_follow_numpy(shape, data, seed):
    random = np.random.default_rng(seed)
    array = sample("i4", shape, random)
    key = data.draw(basic_indices(shape, allow_newaxis=True))
    x, array = scattered(array, random)[0][key].T, np.asarray(array[key]).T
    assert_same_bits(x.numpy(), array)
    factors = [n for n in range(1, array.size + 1) if array.size % n == 0] or [1]
    first = int(random.choice(factors))
    for wanted in [(first, -1), (-1, 1, first), (1, *array.shape)]:
        assert_same_bits(x.reshape(wanted).numpy(), array.reshape(wanted))


def test_views_share_memory():
    x = aclsim.asarray(BASE)
    aclsim.log1p_(x.reshape(2, 2, 6)[1].T[::2])
    expected = BASE.copy()
    expected[2:, ::2] = np.log1p(BASE[2:, ::2])
    np.testing.assert_allclose(x.numpy(), expected, rtol=2e-7)
    assert x[1:].as_strided((2,), (-1,), 3).numpy().tolist() == [9, 8]


@pytest.mark.parametrize(
    ("key", "error"),
    [(4, IndexError), ((0, 0, 0), IndexError), (1.5, TypeError), (slice(0, 1, 0), ValueError)],
)
def test_bad_indices(key, error):
    with pytest.raises(error, match="the index is"):
        aclsim.asarray(BASE)[key]


views = st.tuples(
    st.sampled_from([aclsim.DataType.INT8, aclsim.DataType.FLOAT, aclsim.DataType.DOUBLE]),
    st.lists(st.tuples(st.integers(0, 5), st.integers(-13, 13)), max_size=3),
    st.integers(0, 60),
)


@given(st.lists(views, min_size=2, max_size=8))
def test_overlap_agrees_with_listing_every_byte(drawn):
    seen = []
    for dtype, axes, start in drawn:
        view = layout(dtype, tuple(n for n, _ in axes), tuple(step for _, step in axes))
        places = [
            start + view.itemsize * int(np.dot(index, view.strides)) + byte
            for index in np.ndindex(view.shape)
            for byte in range(view.itemsize)
        ]
        assert view.overlaps_itself == (len(set(places)) < len(places))
        if places:
            assert view.gapless == (len(set(places)) == view.high - view.low)
        for other_start, other, other_places in seen:
            assert share_bytes(start, view, other_start, other) == bool(other_places & set(places))
        seen.append((start, view, set(places)))
