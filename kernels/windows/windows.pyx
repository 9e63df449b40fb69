"""The windows engine: each place of a plane is made from a window in another plane.

A gradient is gathered too, from the windows that hold its place, so no two threads add to one
element and the order of the additions is fixed.
"""

from ..iterate.walk cimport entry_of
from ..runtime.pool cimport parallel_for, useful_threads
from ..runtime.program cimport Kernel
from .interface cimport (
    LARGEST, LARGEST_DOUBLE, LARGEST_INTEGER, MEAN, PoolRows, Pooled, ROUTED, SHARE, Spans,
)

cdef dict ACTIONS = {
    "mean": MEAN,
    "share": SHARE,
    "largest": LARGEST,
    "largest double": LARGEST_DOUBLE,
    "largest integer": LARGEST_INTEGER,
    "routed": ROUTED,
}

cdef struct Plan:
    Pooled work
    PoolRows pool_rows
    bint has_numbers
    int threads


cdef void run_rows(void* context, Py_ssize_t begin, Py_ssize_t end, int _slot) noexcept nogil:
    cdef const Plan* plan = <const Plan*>context
    plan.pool_rows(&plan.work, begin, end)


cdef void run_windows(const void* own, char** operands) noexcept nogil:
    cdef Plan plan = (<const Plan*>own)[0]
    plan.work.source, plan.work.target = operands[0], operands[1]
    plan.work.numbers = operands[2] if plan.has_numbers else NULL
    parallel_for(run_rows, &plan, plan.work.deep.target * plan.work.down.target, 1, plan.threads)


cdef Spans spans_of(given) except *:
    return Spans(given.source, given.target, given.pace, given.start, given.stop, given.scale,
                 given.dilation, given.counted_from, given.counted_to)


cdef double places_read(Spans spans) noexcept:
    cdef double reach = (spans.stop - spans.start) / <double>spans.scale
    return spans.target * min(<double>spans.source, reach)


cdef class Windows(Kernel):
    """Operands: the source, the target and any numbers, none empty, as interface.pxd has them."""

    cdef Plan own

    def __init__(self, str action, deep, down, across, Py_ssize_t planes, double divisor,
                 bint has_numbers, str isa, int threads):
        cdef Plan* plan = &self.own
        plan.work = Pooled(ACTIONS[action], spans_of(deep), spans_of(down), spans_of(across),
                           planes, divisor, NULL, NULL, NULL)
        plan.pool_rows = <PoolRows>entry_of("windows", "pooling_f32", isa)
        plan.has_numbers = has_numbers
        self.cost_ns = (places_read(plan.work.deep) * places_read(plan.work.down)
                        * places_read(plan.work.across) * (1 + 0.1 * planes))
        plan.threads = useful_threads(self.cost_ns, threads)
        self.body, self.plan = run_windows, plan
