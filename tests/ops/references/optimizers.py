"""A list here is an array whose rows are its members."""

import math

import numpy as np

from ops.sweep.declarations import SOC_950
from ops.sweep.reference import Reference, between

LISTS = {"shapes": [(3, 5, 18), (2,)], "empty": [(3, 0, 18)]}
TILED = LISTS | {"shape_status": 561002, "roomy_outputs": True}
ONE = (1,)


def of_the_lists_kind(*arguments):
    *lists, scalar = arguments
    return *lists, math.ceil(abs(scalar)) if lists[0].dtype.kind in "iu" else float(scalar)


def version_2(function, torch, is_kept_on_950=False, scalar="scalar", rounds_product=False, **rest):
    def with_its_scalar(*arguments, common, soc):
        *lists, value = arguments
        if common.kind in "iu":
            return function(*lists, int(value))
        is_half = common == np.float16 and not (is_kept_on_950 and soc == SOC_950)
        if is_half and rounds_product and soc != SOC_950:
            product = (lists[1] * np.longdouble(np.float16(value))).astype(np.float16)
            return function(lists[0], product.astype(np.longdouble), 1)
        return function(*lists, np.longdouble((np.float16 if is_half else np.float32)(value)))

    samples = {scalar: [2.0, 0.1, -1.5]}
    return Reference(with_its_scalar, torch, samples=samples, fit=of_the_lists_kind, **LISTS | rest)


def in_torch(name, keyword=None):
    def function(torch, *arguments):
        given = [list(each) if isinstance(each, torch.Tensor) else each for each in arguments]
        keywords = {keyword: given.pop()} if keyword else {}
        return torch.stack(getattr(torch, f"_foreach_{name}")(*given, **keywords))

    return function


def single(value):
    return np.asarray(value, np.float32).astype(np.longdouble)


def one_for_each_member(x, scalars):
    return x, scalars[: len(x)]


def norms(x, order, *, soc):
    sizes = abs(x).reshape(len(x), -1) if x.size else np.zeros((len(x), 1), x.dtype)
    if order == math.inf and soc == SOC_950:
        return sizes.max(1)
    return sizes.sum(1) if 1 <= order < 2 else np.sqrt((sizes**2).sum(1))


def norms_in_torch(torch, x, order):
    return in_torch("norm")(torch, x, 1 if 1 <= order < 2 else 2)


def unscaled(grads, found, inverse):
    return grads * inverse, found if np.isfinite(grads).all() else np.ones_like(found)


def unscaled_in_torch(torch, grads, found, inverse):
    found = found.float()
    torch._amp_foreach_non_finite_check_and_unscale_(list(grads), found, inverse.float())
    return grads, found


def next_scale(scale, tracker, found, growth, backoff, interval, *, common):
    if found.item():
        return scale * single(backoff), 0 * tracker
    if tracker.item() + 1 != interval:
        return scale, tracker + 1
    grown = scale * single(growth)
    return grown if np.isfinite(grown.astype(np.float32).astype(common)) else scale, 0 * tracker


def next_scale_in_torch(torch, scale, tracker, found, *rest):
    return torch._amp_update_scale_(scale.float(), tracker, found.float(), *rest), tracker


def adam_w(var, m, v, highest, grad, step, lr, beta1, beta2, decay, eps, amsgrad, maximize):
    grad, count = -grad if maximize else grad, step.item() + 1
    m, v = beta1 * m + (1 - beta1) * grad, beta2 * v + (1 - beta2) * grad**2
    highest = np.maximum(highest, v) if amsgrad else highest
    spread = np.sqrt((highest if amsgrad else v) / (1 - beta2**count)) + eps
    return var * (1 - lr * decay) - lr * m / (1 - beta1**count) / spread, m, v, highest


def adam_w_scale(var, m, v, highest, grad, *rest):
    """The terms that may cancel, each with the same sign."""
    moved, mean, *_ = adam_w(-abs(var), abs(m), v, highest, abs(grad), *rest[:-1], False)
    return moved, mean, 0, 0


def adam_w_in_torch(torch, var, m, v, highest, grad, step, *settings):
    names = ("lr", "beta1", "beta2", "weight_decay", "eps", "amsgrad", "maximize")
    settings = [each if isinstance(each, bool) else float(np.float32(each)) for each in settings]
    keywords = dict(zip(names, settings, strict=True))
    state = [m], [v], [highest] * keywords["amsgrad"], [step.float() + 1]
    torch._fused_adamw_([var], [grad], *state, **keywords)
    return var, m, v, highest


REFERENCES = {
    "ForeachAddScalarV2": version_2(np.add, in_torch("add"), is_kept_on_950=True),
    "ForeachSubScalarV2": version_2(np.subtract, in_torch("sub")),
    "ForeachMulScalarV2": version_2(np.multiply, in_torch("mul"), is_kept_on_950=True),
    "ForeachDivScalarV2": version_2(np.divide, in_torch("div")),
    "ForeachPowScalarV2": version_2(np.power, in_torch("pow"), ulp=1.5),
    "ForeachMaximumScalarV2": version_2(np.maximum, in_torch("maximum")),
    "ForeachMinimumScalarV2": version_2(np.minimum, in_torch("minimum")),
    "ForeachAddListV2": version_2(
        lambda a, b, alpha: a + alpha * b, in_torch("add", "alpha"), scalar="alpha"
    ),
    "ForeachSubListV2": version_2(
        lambda a, b, alpha: a - alpha * b,
        in_torch("sub", "alpha"),
        scalar="alpha",
        rounds_product=True,
    ),
    "ForeachAddcmulScalarV2": version_2(
        lambda a, b, c, scalar: a + scalar * b * c,
        in_torch("addcmul"),
        is_kept_on_950=True,
        ulp=1.5,
        scale=lambda a, b, c, scalar: scalar * b * c,
    ),
    "ForeachAddcdivScalarV2": version_2(
        lambda a, b, c, scalar: a + scalar * b / c,
        in_torch("addcdiv"),
        ulp=1.5,
        scale=lambda a, b, c, scalar: np.where(c == 0, 0, scalar * b / c),
    ),
    "ForeachDivScalarList": Reference(
        lambda x, scalars: (x.T / single(scalars)).T,
        in_torch("div"),
        samples={"scalars": [[0.1, -3, np.float32(2.5)], [4.0, 0.0, 1e-3]]},
        fit=one_for_each_member,
        **TILED,
    ),
    "ForeachLerpScalar": Reference(
        lambda a, b, weight: a + single(weight) * (b - a),
        in_torch("lerp"),
        ulp=1.5,
        scale=lambda a, b, weight: weight * (b - a),
        samples={"weight": [0.1, 0.75, -2]},
        **TILED,
    ),
    "ForeachMulScalar": Reference(
        np.multiply,
        lambda torch, x, scalar: in_torch("mul")(torch, x, scalar.item()),
        common=lambda lists: lists,
        indices=["scalar"],
        samples={"scalar": between(-9, 9, special=False)},
        fit=lambda x, scalar: (x, scalar.astype("f" if x.dtype.name == "bfloat16" else x.dtype)),
        **TILED | {"shapes": {"scalar": ONE}},
    ),
    "ForeachMaximumList": Reference(np.maximum, in_torch("maximum"), **TILED),
    "ForeachSqrt": Reference(np.sqrt, in_torch("sqrt"), **TILED),
    "ForeachNorm": Reference(
        norms,
        norms_in_torch,
        ulp=1,
        samples={"scalar": [2, 1, 1.5, 3.0, math.inf]},
        shape_status=561002,
        **LISTS,
    ),
    "ForeachNonFiniteCheckAndUnscale": Reference(
        unscaled,
        unscaled_in_torch,
        out=(lambda common: common, "float32"),
        shapes={"foundInf": ONE, "invScale": ONE},
        empty=LISTS["empty"],
    ),
    "AmpUpdateScale": Reference(
        next_scale,
        next_scale_in_torch,
        samples={
            "currentScale": between(1, 60_000, special=False),
            "growthTracker": between(1, 2, special=False),
            "foundInf": between(-1, 1),
            "growthInterval": [2, 3],
        },
        out=(lambda common: common, "int32"),
        shapes=dict.fromkeys(("currentScale", "growthTracker", "foundInf"), ONE),
        shape_status=561002,
    ),
    "ApplyAdamWV2": Reference(
        adam_w,
        adam_w_in_torch,
        ulp=6,
        scale=adam_w_scale,
        samples={
            "vRef": between(0, 4),
            "maxGradNormOptionalRef": between(0, 4),
            "step": between(0, 40, special=False),
            "lr": [1e-3, 0.25],
            "beta1": [0.9, 0.5],
            "beta2": [0.95, 0.75],
            "weightDecay": [0.01, 0.0],
            "eps": [1e-8, 0.125],
        },
        shapes={"step": ONE},
        indices=["step"],
    ),
}
