# What the loops built for each CPU target offer to the windows engine.

cdef enum Action:  # what each place of the target takes from its window in the source
    MEAN  # the sum over the window's divisor
    SHARE  # only the source's value at the same place, over the window's divisor
    LARGEST  # the last NaN or else the first largest value, and its number in the source's plane
    LARGEST_DOUBLE  # the same, of float64 values
    LARGEST_INTEGER  # of int64 values, without a number
    ROUTED  # the sum of the values whose number is that of this place in the target's plane

# Window i reaches from (i pace + start) / scale up to (i pace + stop) / scale, rounded down.
# Whatever of that is outside the source is left out, and its divisor counts the places from
# `counted_from` up to `counted_to`.
cdef struct Spans:
    Py_ssize_t source  # extent
    Py_ssize_t target
    Py_ssize_t pace
    Py_ssize_t start
    Py_ssize_t stop
    Py_ssize_t scale
    Py_ssize_t dilation
    Py_ssize_t counted_from
    Py_ssize_t counted_to

# Arrays are dense, by layer, row, column and plane. An image has one layer. Values are float32 and
# numbers int32.
cdef struct Pooled:
    Action action
    Spans deep
    Spans down
    Spans across
    Py_ssize_t planes
    double divisor  # of every window, unless it is 0
    const char* source
    char* target
    char* numbers  # NULL if LARGEST is not to give them

# Fills some rows of the target, which are counted through all its layers.
ctypedef void (*PoolRows)(const Pooled* work, Py_ssize_t begin, Py_ssize_t end) noexcept nogil
