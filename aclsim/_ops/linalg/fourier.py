"""The short-time Fourier transform, as two rounds of matrix products.

This is one step of Cooley and Tukey's method. With n = tall * wide, a sample's place is
p = wide * a + b and a frequency is f = c + tall * d. The first round sums over a, and the second
over b. So a frame costs n * (tall + wide), which is n^1.5 for a square and n^2 for a prime.
"""

import math

from ..._base.dtypes import PART_OF, DataType
from ..._base.errors import brief
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.dtype_rules import COMPLEX_OF
from ..._planning.functions import constant, floored_remainder, sin_pi
from ..._planning.products import matrix_product
from ..._planning.stored import Argument, Stored, Viewed
from ..._planning.symbols import Symbol, complex_of
from ..._planning.tables import COMPLEXES, NO_DTYPE, BySoc
from ..._planning.views import assembled, counting, part, permuted, ranges_with


def _check_sizes(check: Checks, self: Argument, n_fft: int, hop: int, win_length: int) -> None:
    check.rank_at_least(self, 1)
    if not 1 <= win_length <= n_fft <= self.shape[-1]:
        raise check.bad_value(
            f"{check.name('winLength')} is {brief(win_length)}, {check.name('nFft')} is "
            f"{brief(n_fft)}, and a signal has {self.shape[-1]} samples. Make each at least 1 and "
            "at most the next."
        )
    if hop < 1:
        raise check.bad_value(f"{check.name('hopLength')} is {brief(hop)}. Make it at least 1.")


def _waves(steps: Symbol, quarters: Symbol, period: int) -> Symbol:
    """cos(2 pi (steps / period + quarters / 4)), in float64. Whole turns go exactly."""
    half_turns = floored_remainder(steps, period).to(DataType.DOUBLE) * 2 / period
    return sin_pi((1 - quarters).to(DataType.DOUBLE) * 0.5 - half_turns)


def _spectra(columns: Symbol, frequencies: int, scale: float) -> list[Symbol]:
    """The two parts of the first `frequencies` rows of each real column's transform.

    A product with exp(-i t) takes part j of a number to part k with a weight of
    cos(t + (k - j) pi / 2), so the parts are one more axis of real matrices.
    """
    (*batch, n, frames), dtype = columns.shape, columns.dtype
    wide = max(each for each in range(1, math.isqrt(n) + 1) if n % each == 0)
    tall = n // wide
    low, high = min(tall, frequencies), -(-frequencies // tall)  # the extents of c and d

    first = _waves(counting((low, 1, 1)) * counting((tall,)), counting((2, 1)), tall)
    halfway = matrix_product(
        first.to(dtype).reshape((2 * low, tall)),
        columns.reshape((*batch, tall, wide * frames)),
        dtype,
    )
    f = counting((low, 1, 1, 1, 1)) + tall * counting((high, 1, 1))
    second = _waves(f * counting((wide,)), counting((2, 1, 1, 1)) - counting((2, 1)), n) * scale
    whole = matrix_product(
        second.to(dtype).reshape((low, 2 * high, 2 * wide)),
        halfway.reshape((*batch, low, 2 * wide, frames)),
        dtype,
    ).reshape((math.prod(batch), low, 2, high, frames))

    def in_order(which: int) -> Symbol:
        one = part(whole, ranges_with(whole.shape, 2, range(which, which + 1)))
        rows = permuted(one, [0, 2, 3, 1, 4]).reshape((*batch, high * low, frames))
        return part(rows, ranges_with(rows.shape, len(batch), range(frequencies)))

    return [in_order(0), in_order(1)]


@operator(
    "Stft(Tensor self, Tensor? windowOptional) -> (out, int64_t nFft, int64_t hopLength, "
    "int64_t winLength, bool normalized, bool onesided, bool returnComplex)",
    dtypes=BySoc(NO_DTYPE, a2=COMPLEXES | {DataType.FLOAT, DataType.DOUBLE}),
    most_axes=2,
    prefix="acl",
    differs="Its C name is `aclStft`. It pads nothing: the caller centres the frames.",
)
def stft(
    check: Checks,
    self: Argument,
    window_optional: Argument | None,
    out: Argument,
    n_fft: int,
    hop_length: int,
    win_length: int,
    normalized: bool,
    onesided: bool,
    return_complex: bool,
) -> Symbol:
    """The Fourier transform of each frame of `nFft` samples, times a window that is centred in it.
    Frequencies come before frames, and without `returnComplex` a last axis has the two parts."""
    _check_sizes(check, self, n_fft, hop_length, win_length)
    if window_optional is not None:
        check.dtype_is(window_optional, self.dtype, f"as {check.name(self)} is")
        check.shape_is(window_optional, (win_length,), f"as {check.name('winLength')} says")
    if onesided and self.is_complex:
        raise check.bad_value("onesided is true, but the signal is complex. Make it false.")
    real = PART_OF.get(self.dtype, self.dtype)
    check.dtype_is(out, COMPLEX_OF[real] if return_complex else real, "the dtype of the result")

    first, frames = (n_fft - win_length) // 2, (self.shape[-1] - n_fft) // hop_length + 1
    shape = (*self.shape[:-1], win_length, frames)

    def framed(signal: Stored) -> Stored:
        *outer, step = signal.layout.strides
        return signal.strided(shape, (*outer, step, step * hop_length * (frames > 1)), first * step)

    columns: Symbol = Viewed(self, shape, framed, picks=True)
    if window_optional is not None:
        columns *= window_optional.reshape((win_length, 1))
    padded, zero = (*shape[:-2], n_fft, frames), constant(0, self.dtype)
    rows = range(first), range(first, first + win_length), range(first + win_length, n_fft)
    before, inside, after = (ranges_with(padded, len(padded) - 2, each) for each in rows)
    columns = assembled(self.dtype, padded, [(before, zero), (inside, columns), (after, zero)])

    frequencies, scale = n_fft // 2 + 1 if onesided else n_fft, n_fft**-0.5 if normalized else 1.0
    parts = _spectra(columns.real if self.is_complex else columns, frequencies, scale)
    if self.is_complex:
        others = _spectra(columns.imag, frequencies, scale)
        parts = [parts[0] - others[1], parts[1] + others[0]]
    if return_complex:
        return complex_of(*parts)
    paired, column = (*parts[0].shape, 2), (*parts[0].shape, 1)
    places = [ranges_with(paired, len(paired) - 1, range(at, at + 1)) for at in (0, 1)]
    pieces = zip(places, [each.reshape(column) for each in parts], strict=True)
    return assembled(real, paired, list(pieces))
