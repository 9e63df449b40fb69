"""Findings that depend on data: the first NaN, padding, and what scatters and gathers pick."""

import json

import numpy as np
import pytest
from support import REALS, refused, take

import aclsim
from aclsim import aclnn


def run(operator, *arguments, stream=None):
    """Both phases. Returns the last argument."""
    size, executor = getattr(aclnn, f"{operator}_get_workspace_size")(*arguments)
    getattr(aclnn, operator)(aclsim.malloc(size) if size else None, size, executor, stream)
    return arguments[-1]


@pytest.fixture
def first_nan():
    with aclsim.configure(first_nan=True):
        yield


@pytest.mark.usefixtures("first_nan")
@pytest.mark.parametrize("dtype", REALS, ids=str)
def test_only_the_first_operator_to_leave_the_finite_is_named(found, dtype):
    values = np.ones((3, 11), dtype)
    values[2, 9] = -1
    aclsim.log1p(aclsim.asarray(abs(values)))
    aclsim.log1p(aclsim.log1p(aclsim.asarray(values)[:, 1::2]))
    aclsim.log1p(aclsim.asarray(values))
    aclsim.synchronize()
    assert "log1p (the" in str(found[0])
    assert f"made an infinity from finite inputs, at byte {14 * dtype.itemsize} of" in str(found[0])
    assert take(found) == ["first-nan"]


@pytest.mark.usefixtures("first_nan")
def test_what_an_operator_was_given_is_not_its_doing(found):
    x = aclsim.asarray(np.float32([1, np.nan, -2, np.inf]))
    aclsim.log1p(x)
    run("adds", x[:1], -np.inf, 1, aclsim.empty(1))
    aclsim.log1p(x[::4])
    aclsim.synchronize()
    assert take(found) == []
    aclsim.log1p_(x[::2])
    aclsim.synchronize()
    assert "made a NaN from finite inputs, at byte 8 of x" in str(found.pop())


def test_the_search_is_opt_in_and_goes_on_past_a_suppressed_one(found, tmp_path):
    def meant():
        aclsim.log1p(x)

    x = aclsim.asarray(np.float32([-1]))
    aclsim.log1p(x).numpy()
    (tmp_path / "known").write_text("first-nan: meant")
    with aclsim.configure(first_nan="ON", suppressions=tmp_path / "known", sanitize="error"):
        meant()
        run("sqrt", x, aclsim.empty(1))
        with refused(161002, "[first-nan] sqrt"):
            aclsim.synchronize()
    assert take(found) == ["first-nan"]


def padded():
    x = aclsim.empty((40, 4))
    aclsim.log1p(aclsim.zeros((40, 3)), out=x[:, :3])
    return x


def copied(x):
    aclsim.synchronize()
    aclsim.memcpy(y := aclsim.zeros(x.shape), x, stream=(stream := aclsim.Stream()))
    stream.synchronize()
    return y


@pytest.mark.parametrize(
    "move",
    [
        copied,
        lambda x: run("permute", x, [1, 0], aclsim.empty(x.shape[::-1])).T,
        lambda x: run("flip", x, [0], aclsim.empty(x.shape)),
        lambda x: run("cat", [x, aclsim.zeros((2, 4)), x], 0, aclsim.empty((2 * len(x) + 2, 4))),
        lambda x: run("constant_pad_nd", x, [0, 0, 1, 1], 7.0, aclsim.empty((len(x) + 2, 4))),
    ],
)
def test_padding_may_be_copied_and_stays_unwritten(found, move):
    y = move(move(padded()))
    aclsim.reduce_sum(y[:, :3])
    assert take(found) == []
    aclsim.reduce_sum(y[:, 3])
    assert take(found) == ["uninitialized-read"]


def scatter(table, rows, stream=None):
    index, values = aclsim.asarray(np.int64(rows)), aclsim.zeros((len(rows), table.shape[1]))
    run("inplace_index_copy", table, 0, index, values, stream=stream)


@pytest.mark.parametrize("mode", ["warn", "error"])
def test_scatters_race_only_where_their_rows_meet(found, mode):
    table, first, second = aclsim.zeros((64, 8)), aclsim.Stream(), aclsim.Stream()
    with aclsim.configure(sanitize=mode):
        for row in range(0, 60, 2):
            scatter(table, [row], first)
            scatter(table, [row + 1], second)
        aclsim.synchronize()
        assert take(found) == []
        for row in range(30):
            scatter(table, [row], first)
        scatter(table, [63, 2], second)
        if mode == "error":
            with refused(161002, "stream-race"):
                aclsim.synchronize()
        aclsim.synchronize()
    assert "They meet in bytes [64, 96)" in str(found[0]) and take(found) == ["stream-race"]


def test_a_cache_holds_only_the_rows_that_were_scattered_into_it(found):
    cache = aclsim.empty((16, 8))
    scatter(cache, [3, 4])
    run("index_select", cache, 0, aclsim.asarray(np.int64([4, 3])), aclsim.empty((2, 8)))
    aclsim.reduce_sum(cache[3:5]).numpy()
    assert take(found) == []
    run("index_select", cache, 0, aclsim.asarray(np.int64([3, 5])), aclsim.empty((2, 8))).numpy()
    assert "bytes [160, 192)" in str(found[0]) and take(found) == ["uninitialized-read"]


def test_an_index_out_of_range_fails_the_wait_and_is_in_the_report(tmp_path):
    with aclsim.configure(report=tmp_path / "report.jsonl"):
        scatter(aclsim.zeros((4, 2)), [9])
        with pytest.raises(aclsim.AclError, match=r"(?s)9.*Stack of this call.* in scatter"):
            aclsim.synchronize()
    finding = json.loads((tmp_path / "report.jsonl").read_text().splitlines()[0])
    assert finding["kind"] == "kernel-fault" and "test_data.py" in finding["site"]


def test_a_race_among_many_streams(found):
    pool, streams = aclsim.zeros((200, 4)), [aclsim.Stream() for _ in range(200)]
    for _ in range(2):
        for row, stream in enumerate(streams):
            aclsim.log1p_(pool[row], stream=stream)
        assert take(found) == []
        aclsim.log1p(pool[77:79, 1], stream=streams[77])
        assert streams[78]._state.name in str(found[0]) and take(found) == ["stream-race"]
        aclsim.synchronize()


def test_a_pad_reads_what_its_borders_surround(found):
    x, first, second = aclsim.zeros((1, 9)), aclsim.Stream(), aclsim.Stream()
    padded = aclsim.empty((1, 11))
    aclsim.synchronize()
    aclsim.log1p_(x[:, 4:5], stream=first)
    run("reflection_pad1d", x, [1, 1], padded, stream=second)
    aclsim.synchronize()
    assert take(found) == ["stream-race"]
