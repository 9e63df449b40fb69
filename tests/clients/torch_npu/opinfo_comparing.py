"""When two lists of results count as the same."""

import torch

# Both relative and absolute. For a half it is four units in the last place of 1.
TOLERANCES = {torch.float16: 2**-8, torch.bfloat16: 2**-5}
USUAL_TOLERANCE = 1e-4


def difference(ours, theirs, tolerance, check_dtype=True):
    """What tells them apart, or nothing."""
    if len(ours) != len(theirs):
        return f"{len(ours)} results, not {len(theirs)}"
    for position, (mine, other) in enumerate(zip(ours, theirs, strict=True)):
        if not isinstance(other, torch.Tensor | float | complex):
            if mine != other:
                return f"result {position} is {mine}, not {other}"
            continue
        dtype = mine.dtype if isinstance(mine, torch.Tensor) else torch.float64
        is_inexact = dtype.is_floating_point or dtype.is_complex
        allowed = max(tolerance, TOLERANCES.get(dtype, 0)) * is_inexact
        if not check_dtype and isinstance(other, torch.Tensor):
            other = other.to(dtype)
        try:
            torch.testing.assert_close(mine, other, rtol=allowed, atol=allowed, equal_nan=True)
        except AssertionError as error:
            return f"result {position}: {error}"
    return None
