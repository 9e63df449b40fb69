"""The operators, one to a file: dtype table, checks in the vendor's order, and recipe."""

from . import cast, log1p, logdet, reduce_sum

# Each declaration with its phase one. The C libraries are made from this table.
OPERATORS = {
    reduce_sum.REDUCE_SUM: reduce_sum.reduce_sum_get_workspace_size,
    log1p.LOG1P: log1p.log1p_get_workspace_size,
    log1p.INPLACE_LOG1P: log1p.inplace_log1p_get_workspace_size,
    logdet.LOGDET: logdet.logdet_get_workspace_size,
    logdet.SLOGDET: logdet.slogdet_get_workspace_size,
    cast.CAST: cast.cast_get_workspace_size,
}
