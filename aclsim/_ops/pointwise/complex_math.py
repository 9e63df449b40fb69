"""Elementary functions extended to complex symbols, by formulas over the real primitives.

A formula works on the parts in float64 and rounds once. The forms follow Kahan: no step overflows
or cancels unless the result does, and on a branch cut the sign of a zero part picks the side.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

from ..._base.dtypes import PART_OF, DataType
from ..._planning import functions as real
from ..._planning.functions import clamp, complex_of, copy_sign, equal, is_nan, where
from ..._planning.symbols import Symbol

_LARGEST_EXPONENT = 709.0  # exp, sinh and cosh are finite up to here
_TANH_IS_ONE = 22.0  # from here on tanh rounds to 1
_HUGE = 2.0**500  # squares are finite up to here, and 1 is nothing beside them
_TINY = 2.0**-500  # squares are normal down to here
_RESCALE = 2.0**200  # an even power of 2, so that its square root is exact


class _Parts(NamedTuple):
    """x + iy, in float64."""

    x: Symbol
    y: Symbol


Function = Callable[[Symbol], Symbol]
_Formula = Callable[[Symbol, Symbol], _Parts]


def _parts(z: Symbol) -> _Parts:
    return _Parts(z.real.to(DataType.DOUBLE), z.imag.to(DataType.DOUBLE))


def _joined(parts: _Parts, dtype: DataType) -> Symbol:
    return complex_of(parts.x.to(PART_OF[dtype]), parts.y.to(PART_OF[dtype]))


def _extended(of_reals: Function, formula: _Formula) -> Function:
    return lambda z: _joined(formula(*_parts(z)), z.dtype) if z.is_complex else of_reals(z)


def _choose(condition: Symbol, chosen: _Parts, otherwise: _Parts) -> _Parts:
    return _Parts(where(condition, chosen.x, otherwise.x), where(condition, chosen.y, otherwise.y))


def _is_huge(x: Symbol, y: Symbol) -> Symbol:
    return (abs(x) > _HUGE) | (abs(y) > _HUGE)


def _range_scale(x: Symbol, y: Symbol) -> Symbol:
    """A factor that takes x + iy away from overflow and from the subnormals."""
    one = real.constant(1, DataType.DOUBLE)
    is_tiny = (abs(x) < _TINY) & (abs(y) < _TINY)
    return where(_is_huge(x, y), one / _RESCALE, where(is_tiny, one * _RESCALE, one))


def _growing_product(growing: Symbol, wave: Symbol, excess: Symbol) -> Symbol:
    """growing * wave * excess, where a zero wins over an infinity or a NaN."""
    zero = where(equal(wave, 0), wave * copy_sign(real.constant(1, wave.dtype), growing), growing)
    product = growing * wave
    return where(equal(growing, 0) & is_nan(wave) | equal(wave, 0), zero, product * excess)


def _excess(x: Symbol) -> Symbol:
    """What is left of exp(x) when its argument is held to the largest exponent."""
    return real.exp(real.maximum(x - _LARGEST_EXPONENT, 0))


def _exp(x: Symbol, y: Symbol) -> _Parts:
    size, excess = real.exp(real.minimum(x, _LARGEST_EXPONENT)), _excess(x)
    turned = _Parts(size * real.cos(y) * excess, where(equal(y, 0), y, size * real.sin(y) * excess))
    no_angle = equal(abs(x), math.inf) & ~(abs(y) < math.inf)
    return _choose(no_angle, _Parts(size * excess, where(x < 0, size, turned.y)), turned)


def _expm1(x: Symbol, y: Symbol) -> _Parts:
    whole, half_sine = _exp(x, y), real.sin(0.5 * y)
    near = real.expm1(x) * real.cos(y) - 2 * half_sine * half_sine + 0.0  # never -0
    return _Parts(where(abs(x) < 1, near, whole.x - 1), whole.y)


def _log_magnitude(x: Symbol, y: Symbol) -> Symbol:
    scale = _range_scale(x, y)
    length = real.hypot(x * scale, y * scale)
    # Near the unit circle, x^2 + y^2 - 1 is summed from the squares and their rounding errors.
    # The 1 is shared between the squares so that both differences are exact.
    long, short = real.maximum(abs(x), abs(y)), real.minimum(abs(x), abs(y))
    large, small = long * long, short * short
    errors = real.multiply_add(long, long, -large) + real.multiply_add(short, short, -small)
    share = (small >= 0.25).to(DataType.DOUBLE) * 0.5
    beyond_one = (large - (1 - share)) + (small - share) + errors
    is_near = (large > 0.25) & (large < 4)
    return where(is_near, 0.5 * real.log1p(beyond_one), real.log(length) - real.log(scale))


def _log(x: Symbol, y: Symbol) -> _Parts:
    return _Parts(_log_magnitude(x, y), real.atan2(y, x))


def _log1p(x: Symbol, y: Symbol) -> _Parts:
    whole = _log(1 + x, y)
    near = 0.5 * real.log1p(real.multiply_add(x, 2 + x, y * y))
    return _Parts(where((abs(x) < 0.5) & (abs(y) < 1), near, whole.x), whole.y)


def _log_to_base(base: float) -> _Formula:
    return lambda x, y: _Parts(*(part / math.log(base) for part in _log(x, y)))


def _sqrt(x: Symbol, y: Symbol) -> _Parts:
    scale = _range_scale(x, y)
    length = real.hypot(x * scale, y * scale)
    is_infinite = equal(abs(y), math.inf)
    large = real.sqrt(0.5 * (abs(x * scale) + length)) / real.sqrt(scale)
    large = where(is_infinite, math.inf, large)
    small = where(equal(large, 0) | is_infinite, large, abs(y) / (2 * large))
    return _Parts(where(x < 0, small, large), copy_sign(where(x < 0, large, small), y))


def _rsqrt(x: Symbol, y: Symbol) -> _Parts:
    root = _sqrt(x, y)
    length = real.hypot(*root)
    at_limit = equal(length, 0) | equal(length, math.inf)
    limit = _Parts(1 / length, copy_sign(real.constant(0, y.dtype), -y))
    return _choose(at_limit, limit, _Parts(root.x / length / length, -root.y / length / length))


def _hyperbolic(first: Function, second: Function, x: Symbol, y: Symbol) -> _Parts:
    """first(x) cos(y) + i second(x) sin(y), for sinh and cosh in either order."""
    held, excess = clamp(x, -_LARGEST_EXPONENT, _LARGEST_EXPONENT), _excess(abs(x))
    along = _growing_product(first(held), real.cos(y), excess)
    across = _growing_product(second(held), real.sin(y), excess)
    return _Parts(where(equal(abs(x), math.inf) & is_nan(along), excess, along), across)


def _sinh(x: Symbol, y: Symbol) -> _Parts:
    return _hyperbolic(real.sinh, real.cosh, x, y)


def _cosh(x: Symbol, y: Symbol) -> _Parts:
    return _hyperbolic(real.cosh, real.sinh, x, y)


def _tanh(x: Symbol, y: Symbol) -> _Parts:
    sinh_x, cos_y = real.sinh(x), real.cos(y)
    divisor = sinh_x * sinh_x + cos_y * cos_y
    wave = real.sin(y) * cos_y
    near = _Parts(
        where(equal(x, 0), x, sinh_x * real.cosh(x) / divisor),
        where(equal(y, 0), y, wave / divisor),
    )
    decayed = where(equal(abs(x), math.inf) & is_nan(wave), 0, 4 * wave * real.exp(-2 * abs(x)))
    far = _Parts(copy_sign(real.constant(1, x.dtype), x), decayed)
    return _choose((abs(x) > _TANH_IS_ONE) & ~is_nan(decayed), far, near)


def _swapped(formula: _Formula) -> _Formula:
    """-i f(iz), for an odd f that is real on the real axis: f with its parts swapped."""
    return lambda x, y: _Parts(*reversed(formula(y, x)))


def _asinh(x: Symbol, y: Symbol) -> _Parts:
    below, above = _sqrt(1 - y, -x), _sqrt(1 + y, x)
    near = _Parts(
        real.asinh(below.x * above.y - below.y * above.x),
        real.atan2(y, below.x * above.x - below.y * above.y),
    )
    far = _Parts(copy_sign(_log_magnitude(x, y) + math.log(2), x), real.atan2(y, abs(x)))
    result = _choose(_is_huge(x, y), far, near)
    return _Parts(result.x, where(equal(y, 0), y, result.y))


def _acosh(x: Symbol, y: Symbol) -> _Parts:
    below, above = _sqrt(x - 1, y), _sqrt(x + 1, y)
    near = _Parts(
        real.asinh(below.x * above.x + below.y * above.y), 2 * real.atan2(below.y, above.x)
    )
    far = _Parts(_log_magnitude(x, y) + math.log(2), real.atan2(y, x))
    result = _choose(_is_huge(x, y), far, near)
    return _Parts(result.x, where(equal(x, 0) & is_nan(y), math.pi / 2, result.y))


def _acos(x: Symbol, y: Symbol) -> _Parts:
    turned = _acosh(x, y)
    return _Parts(abs(turned.y), copy_sign(turned.x, -y))


def _atanh(x: Symbol, y: Symbol) -> _Parts:
    size = abs(x)
    gap = 1 - size
    along = 0.25 * real.log1p(4 * size / (gap * gap + y * y))
    at_pole = equal(size, 1) & (abs(y) < _TINY)
    near = _Parts(
        where(at_pole, 0.5 * (math.log(2) - real.log(abs(y))), along),
        0.5 * real.atan2(2 * y, gap * (1 + size) - y * y),
    )
    half_length = real.hypot(0.5 * x, 0.5 * y)
    far = _Parts(
        where(equal(half_length, math.inf), 0, 0.25 * size / half_length / half_length),
        where(is_nan(y), y, copy_sign(real.constant(math.pi / 2, y.dtype), y)),
    )
    result = _choose(_is_huge(x, y), far, near)
    return _Parts(where(equal(x, 0), x, copy_sign(result.x, x)), result.y)


def _sigmoid(x: Symbol, y: Symbol) -> _Parts:
    # With e = exp(-|x|) and c = 1 + cos(y), the divisor |1 + e exp(iy)|^2 is (1 - e)^2 + 2ec.
    decay, gap = real.exp(-abs(x)), -real.expm1(-abs(x))
    half_cosine = real.cos(0.5 * y)
    lift = 2 * half_cosine * half_cosine
    divisor = gap * gap + 2 * decay * lift
    along = where(x < 0, decay * (lift - gap), gap + decay * lift)
    return _Parts(along / divisor, decay * real.sin(y) / divisor)


exp = _extended(real.exp, _exp)
expm1 = _extended(real.expm1, _expm1)
log = _extended(real.log, _log)
log1p = _extended(real.log1p, _log1p)
log2 = _extended(real.log2, _log_to_base(2))
log10 = _extended(real.log10, _log_to_base(10))
sqrt = _extended(real.sqrt, _sqrt)
rsqrt = _extended(real.rsqrt, _rsqrt)
sin = _extended(real.sin, _swapped(_sinh))
cos = _extended(real.cos, lambda x, y: _cosh(-y, x))
tan = _extended(real.tan, _swapped(_tanh))
asin = _extended(real.asin, _swapped(_asinh))
acos = _extended(real.acos, _acos)
atan = _extended(real.atan, _swapped(_atanh))
sinh = _extended(real.sinh, _sinh)
cosh = _extended(real.cosh, _cosh)
tanh = _extended(real.tanh, _tanh)
asinh = _extended(real.asinh, _asinh)
acosh = _extended(real.acosh, _acosh)
atanh = _extended(real.atanh, _atanh)
sigmoid = _extended(real.sigmoid, _sigmoid)


def power(base: Symbol, exponent: Symbol) -> Symbol:
    """The principal value of base ** exponent, for two complex symbols. Anything ** 0 is 1."""
    (a, b), (length, angle) = _parts(exponent), _log(*_parts(base))
    # A real exponent leaves the angle alone even where the logarithm is infinite.
    result = _exp(a * length - b * angle, a * angle + where(equal(b, 0), b, b * length))
    is_zero = equal(a, 0) & equal(b, 0)
    return _joined(_Parts(where(is_zero, 1, result.x), where(is_zero, 0, result.y)), base.dtype)
