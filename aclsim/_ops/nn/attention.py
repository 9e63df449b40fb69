"""Fused attention for training, and its gradient."""

import math
from collections.abc import Sequence

from ..._base.dtypes import DataType
from ..._base.errors import brief
from ..._planning.attention import Band, Heads, attention, attention_gradients
from ..._planning.checks import Checks
from ..._planning.declarations import operator
from ..._planning.functions import constant
from ..._planning.promotion import same
from ..._planning.stored import Argument, Viewed
from ..._planning.symbols import Symbol
from ..._planning.tables import BOOL, FROM_A2
from ..._planning.views import assembled, part, ranges_with

_LAYOUTS = ("BSH", "SBH", "BSND", "BNSD")
_MOST_FEATURES = 768
_ALIBI_ROWS = 1024

# The values of sparseMode, and the shapes of the masks that stand for a pattern of any size.
_DEFAULT, _WHOLE_MASK, _CAUSAL_FROM_START, _CAUSAL_TO_END, _BAND, _PREFIX, _SHORT_PREFIX = range(7)
_PATTERNS = {
    **dict.fromkeys([_CAUSAL_FROM_START, _CAUSAL_TO_END, _BAND], (2048, 2048)),
    _SHORT_PREFIX: (3072, 2048),
}

_FLOAT32 = frozenset({DataType.FLOAT})
_MASK_DTYPES = {"dropMaskOptional": {DataType.UINT8}, "attenMaskOptional": BOOL | {DataType.UINT8}}
_MASKS = "Tensor? dropMaskOptional, Tensor? paddingMaskOptional, Tensor? attenMaskOptional"
_SETTINGS = (
    "IntArray? prefixOptional, double scaleValue, double keepProb, int64_t preTokens, "
    "int64_t nextTokens, int64_t headNum, string inputLayout, int64_t innerPrecise, "
    "int64_t sparseMode"
)


def _heads(
    check: Checks, query: Argument, key: Argument, value: Argument, layout: str, head_num: int
) -> Heads:
    same(check, [query, key, value])
    if layout.upper() not in _LAYOUTS:
        raise check.bad_value(
            f"{check.name('inputLayout')} is {brief(layout)}. Use one of {', '.join(_LAYOUTS)}."
        )
    layout = layout.upper()
    for tensor in (query, key, value):
        if tensor.ndim != len(layout):
            raise check.bad_value(
                f"{check.name(tensor)} has shape {check.shape(tensor.shape)}. Give it rank "
                f"{len(layout)}, for layout {layout}."
            )
    q, k, v = (dict(zip(layout, each.shape, strict=True)) for each in (query, key, value))
    if head_num < 1 or q.get("N", head_num) != head_num or q.get("H", 0) % head_num:
        raise check.bad_value(
            f"{check.name('headNum')} is {brief(head_num)}, but {check.name(query)} has shape "
            f"{check.shape(query.shape)} in layout {layout}. Give its number of heads."
        )
    if "H" in layout:
        q["D"] = q["H"] // head_num
        k["N"] = k["H"] // q["D"] if q["D"] else head_num
        v["D"] = v["H"] // max(k["N"], 1)
    heads = Heads(layout, q["B"], head_num, k["N"], q["S"], k["S"], q["D"], v["D"])
    why = f"with the batch and head size of {check.name(query)}"
    check.shape_is(key, heads.shape(heads.key_heads, heads.keys, heads.features), why)
    why = f"with the batch, heads and length of {check.name(key)}"
    check.shape_is(value, heads.shape(heads.key_heads, heads.keys, heads.value_features), why)
    if heads.key_heads and head_num % heads.key_heads:
        raise check.bad_value(
            f"{check.name(key)} has {heads.key_heads} heads. Give it a number that divides "
            f"{head_num}, the heads of {check.name(query)}."
        )
    if not heads.value_features <= heads.features <= _MOST_FEATURES:
        raise check.bad_value(
            f"{check.name(query)} has heads of size {heads.features}, and {check.name(value)} of "
            f"{heads.value_features}. Make the first at most {_MOST_FEATURES}, and the second no "
            "larger."
        )
    return heads


def _is_given(tensor: Argument) -> bool:
    """A card takes an optional tensor with no axes or no elements as absent."""
    return bool(tensor.ndim and tensor.size)


def _alibi(shift: Symbol, length: int) -> Symbol:
    """The whole of a shift that is constant along each diagonal, from its last rows."""
    last = part(shift, ranges_with(shift.shape, 2, range(_ALIBI_ROWS - 1, _ALIBI_ROWS)))
    shape = (*last.shape[:3], 2 * length)
    pieces = [
        (ranges_with(shape, 3, range(length)), last),
        (ranges_with(shape, 3, range(length, 2 * length)), constant(0, shift.dtype)),
    ]
    whole = (*shape[:2], length, length)
    return Viewed(
        assembled(shift.dtype, shape, pieces),
        whole,
        lambda row: row.strided(whole, (*row.layout.strides[:2], -1, 1), length - 1),
    )


def _shift(check: Checks, heads: Heads, query: Argument, shift: Argument) -> Symbol:
    same(check, [query, shift])
    b, n, queries, keys = heads.scores_shape
    if shift.shape in [(first, n, rows, keys) for first in (b, 1) for rows in (queries, 1)]:
        return shift
    if queries == keys > _ALIBI_ROWS and shift.shape in [(i, n, _ALIBI_ROWS, keys) for i in (b, 1)]:
        return _alibi(shift, keys)
    raise check.bad_value(
        f"{check.name(shift)} has shape {check.shape(shift.shape)}. Give it shape "
        f"{check.shape(heads.scores_shape)}, or that with one sequence or one query."
    )


def _check_mask(check: Checks, heads: Heads, mask: Argument, mode: int) -> None:
    b, n, queries, keys = heads.scores_shape
    if mode in _PATTERNS:
        if mask.shape != (1, 1, *_PATTERNS[mode]):
            check.shape_is(mask, _PATTERNS[mode], f"as {check.name('sparseMode')} is {mode}")
    elif mask.shape not in [(*batch, queries, keys) for batch in [(), (1, 1), (b, 1), (b, n)]]:
        raise check.bad_value(
            f"{check.name(mask)} has shape {check.shape(mask.shape)}. Give it shape "
            f"{check.shape((queries, keys))}, {check.shape((b, 1, queries, keys))} or "
            f"{check.shape(heads.scores_shape)}."
        )


def _band(
    check: Checks, heads: Heads, mode: int, before: int, after: int, prefix: Sequence[int] | None
) -> Band:
    lead = heads.keys - heads.queries  # puts the last query on the last key
    if mode in (_DEFAULT, _BAND):
        if before + after < 0:
            raise check.bad_value(
                f"{check.name('preTokens')} is {before} and {check.name('nextTokens')} is {after}, "
                "which leaves no key between them. Make their sum 0 or more."
            )
        centre = lead if mode == _BAND else 0
        return Band(centre - before, centre + after)
    if mode in (_PREFIX, _SHORT_PREFIX):
        least, prefix = max(lead, 0), prefix or ()
        if len(prefix) != heads.sequences or not all(least <= n <= heads.keys for n in prefix):
            raise check.bad_value(
                f"{check.name('prefixOptional')} is {brief(list(prefix))}. Give each of the "
                f"{heads.sequences} sequences a length from {least} to {heads.keys}."
            )
        return Band(-heads.queries, lead, prefix)
    latest = {_WHOLE_MASK: heads.keys, _CAUSAL_FROM_START: 0, _CAUSAL_TO_END: lead}[mode]
    return Band(-heads.queries, latest)


def _masking(
    check: Checks,
    heads: Heads,
    mask: Argument | None,
    mode: int,
    before: int,
    after: int,
    prefix: Sequence[int] | None,
) -> tuple[Band, dict[str, Symbol]]:
    if not _DEFAULT <= mode <= _SHORT_PREFIX:
        raise check.bad_value(f"{check.name('sparseMode')} is {brief(mode)}. Use 0 to 6.")
    if mask is None or not _is_given(mask):
        return Band(-heads.queries, heads.keys), {}
    _check_mask(check, heads, mask, mode)
    band = _band(check, heads, mode, before, after, prefix)
    return band, {} if mode in _PATTERNS else {"hidden": mask}


def _dropout(check: Checks, heads: Heads, kept: Argument | None, keep: Symbol) -> dict[str, Symbol]:
    if not (check.value_is(keep, ">", 0) and check.value_is(keep, "<=", 1)):
        raise check.bad_value(
            f"{check.name(keep)} is {check.value(keep)}. Make it above 0 and at most 1."
        )
    if kept is None or not _is_given(kept) or check.value_is(keep, "==", 1):
        return {}
    needed = -(-math.prod(heads.scores_shape) // 8)
    if kept.size < needed:
        raise check.bad_value(
            f"{check.name(kept)} has {kept.size} bytes. Give it at least {needed}: a bit for each "
            f"of the {check.shape(heads.scores_shape)} scores."
        )
    return {"kept": kept, "keep_share": keep}


@operator(
    "FlashAttentionScore(Tensor query, Tensor key, Tensor value, Tensor? realShiftOptional, "
    f"{_MASKS}, {_SETTINGS}) -> (const softmaxMaxOut, const softmaxSumOut, const softmaxOutOut?, "
    "const attentionOutOut)",
    dtypes=FROM_A2,
    dtypes_of=_MASK_DTYPES | {"softmaxMaxOut": _FLOAT32, "softmaxSumOut": _FLOAT32},
    differs="The mask is true where a key is hidden, and the shift is added before the scale.",
)
def flash_attention_score(
    check: Checks,
    query: Argument,
    key: Argument,
    value: Argument,
    real_shift_optional: Argument | None,
    drop_mask_optional: Argument | None,
    atten_mask_optional: Argument | None,
    prefix_optional: Sequence[int] | None,
    scale_value: Symbol,
    keep_prob: Symbol,
    pre_tokens: int,
    next_tokens: int,
    head_num: int,
    input_layout: str,
    sparse_mode: int,
) -> Sequence[Symbol | None]:
    """dropout(softmax(masked((query @ key.T + shift) * scale))) @ value, for each head."""
    heads = _heads(check, query, key, value, input_layout, head_num)
    band, inputs = _masking(
        check, heads, atten_mask_optional, sparse_mode, pre_tokens, next_tokens, prefix_optional
    )
    inputs |= _dropout(check, heads, drop_mask_optional, keep_prob)
    inputs |= {"query": query, "key": key, "value": value, "scale": scale_value}
    if real_shift_optional is not None and _is_given(real_shift_optional):
        inputs["shift"] = _shift(check, heads, query, real_shift_optional)
    largest, total, result = attention(heads, band, inputs)
    return largest, total, None, result


@operator(
    "FlashAttentionScoreGrad(Tensor query, Tensor keyIn, Tensor value, Tensor dy, "
    f"Tensor? pseShiftOptional, {_MASKS}, Tensor softmaxMaxOptional, Tensor softmaxSumOptional, "
    f"Tensor? softmaxInOptional, Tensor attentionInOptional, {_SETTINGS}) "
    "-> (const dqOut, const dkOut, const dvOut, const dpseOut?)",
    dtypes=FROM_A2,
    dtypes_of=_MASK_DTYPES | {"softmaxMaxOptional": _FLOAT32, "softmaxSumOptional": _FLOAT32},
    differs="The shift gets no gradient: `dpseOut` is not written.",
)
def flash_attention_score_grad(
    check: Checks,
    query: Argument,
    key_in: Argument,
    value: Argument,
    dy: Argument,
    pse_shift_optional: Argument | None,
    drop_mask_optional: Argument | None,
    atten_mask_optional: Argument | None,
    softmax_max_optional: Argument,
    softmax_sum_optional: Argument,
    attention_in_optional: Argument,
    prefix_optional: Sequence[int] | None,
    scale_value: Symbol,
    keep_prob: Symbol,
    pre_tokens: int,
    next_tokens: int,
    head_num: int,
    input_layout: str,
    sparse_mode: int,
) -> Sequence[Symbol | None]:
    """The gradients of FlashAttentionScore's query, key and value, from what it gave."""
    heads = _heads(check, query, key_in, value, input_layout, head_num)
    same(check, [query, dy, attention_in_optional])
    for tensor in (dy, attention_in_optional):
        check.shape_is(tensor, heads.result_shape, "that of the attention's result")
    for tensor in (softmax_max_optional, softmax_sum_optional):
        check.shape_is(tensor, heads.softmax_shape, "as the forward pass wrote it")
    band, inputs = _masking(
        check, heads, atten_mask_optional, sparse_mode, pre_tokens, next_tokens, prefix_optional
    )
    inputs |= _dropout(check, heads, drop_mask_optional, keep_prob)
    inputs |= {"query": query, "key": key_in, "value": value, "scale": scale_value}
    inputs |= {"largest": softmax_max_optional, "total": softmax_sum_optional}
    inputs |= {"result": attention_in_optional, "upstream": dy}
    if pse_shift_optional is not None and _is_given(pse_shift_optional):
        inputs["shift"] = _shift(check, heads, query, pse_shift_optional)
    return *attention_gradients(heads, band, inputs), None
