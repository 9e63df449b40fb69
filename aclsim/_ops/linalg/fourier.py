"""The short-time Fourier transform, as a product with the matrix of the transform."""

from ..._base.dtypes import PART_OF, DataType
from ..._base.errors import brief
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.dtype_rules import COMPLEX_OF
from ..._planning.functions import floored_remainder, sin_pi
from ..._planning.products import matrix_product
from ..._planning.stored import Argument, Stored, Viewed
from ..._planning.symbols import Symbol, complex_of
from ..._planning.tables import COMPLEXES, NO_DTYPE, BySoc
from ..._planning.views import assembled, counting, ranges_with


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


def _waves(frequencies: int, places: range, n_fft: int, scale: float) -> tuple[Symbol, Symbol]:
    """The two parts of scale exp(-2 pi i f p / n_fft), in float64. Whole turns go exactly."""
    steps = counting((frequencies, 1)) * (counting((len(places),)) + places.start)
    half_turns = floored_remainder(steps, n_fft).to(DataType.DOUBLE) * 2 / n_fft
    return sin_pi(0.5 - half_turns) * scale, sin_pi(half_turns) * -scale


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

    columns = Viewed(self, shape, framed, picks=True)
    frequencies, scale = n_fft // 2 + 1 if onesided else n_fft, n_fft**-0.5 if normalized else 1.0
    waves = _waves(frequencies, range(first, first + win_length), n_fft, scale)

    def transformed(wave: Symbol) -> Symbol:
        weighted = wave if window_optional is None else wave * window_optional.to(wave.dtype)
        return matrix_product(weighted.to(self.dtype), columns, self.dtype)

    if self.is_complex:
        whole = transformed(complex_of(*waves))
        parts = [whole.real, whole.imag]
    else:
        parts = [*map(transformed, waves)]
    if return_complex:
        return complex_of(*parts)
    paired, column = (*parts[0].shape, 2), (*parts[0].shape, 1)
    places = [ranges_with(paired, len(paired) - 1, range(at, at + 1)) for at in (0, 1)]
    pieces = zip(places, [each.reshape(column) for each in parts], strict=True)
    return assembled(real, paired, list(pieces))
