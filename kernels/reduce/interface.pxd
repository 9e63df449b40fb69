# What the loops built for each CPU target offer to the reduce engine: ways to accumulate rows.

from ..dtypes cimport COMPLEX128, DType, FLOAT64, INT64, is_floating, parts_of
from ..platform cimport round_up

cdef enum Kind:  # and what its totals hold in the end, as first and second values
    SUM  # in the wide type. A long one of float64 has what its roundings lost as its second value.
    SUM_OF_SQUARES  # of real floats, in float64
    SUM_OF_CENTRED_SQUARES  # of float32 or halves, less the float32 given as the second value
    PRODUCT  # in the wide type; integers and complex numbers must already have it
    EXTREMES  # the smallest and the largest value
    ANY  # nothing of use, and an integer of the values' size that is 0 for false
    ALL  # such an integer, and nothing of use
    FIRST_LARGEST  # the value, and its position in int64
    FIRST_SMALLEST

cdef enum:
    TOTALS_BYTES = 1 << 14  # the most that either array of a tile takes: half a first-level cache
    PADDING_BYTES = 128  # after the last total, which a loop may read and write back
    LONGEST_ROW = 8192  # real numbers; a sum, unless of halves, may have rows of a whole panel
    NUMBERED_ROWS = 120  # that lanes of one byte can number, between updates of the positions

cdef struct Room:  # for one array of a tile
    char bytes[TOTALS_BYTES + PADDING_BYTES + 64]

cdef struct Totals:  # of one tile; each array is 64-aligned
    Kind kind
    DType dtype  # of the values that are accumulated
    char* first
    char* second  # none in a sum that keeps no such value

cdef struct Rows:  # each is dense
    const char* start
    Py_ssize_t count
    Py_ssize_t length
    Py_ssize_t stride  # bytes
    Py_ssize_t position  # of the first value, on the reduced axis
    Py_ssize_t position_step  # from row to row, when going down
    bint cached  # a guess, which changes no result

cdef struct Partials:  # `count` sets of `length` totals, `stride` bytes apart
    const char* first
    const char* second
    Py_ssize_t count
    Py_ssize_t length
    Py_ssize_t stride
    Py_ssize_t position  # to add to those that they hold

cdef struct Accumulator:
    void (*start)(const Totals* totals, Py_ssize_t length) noexcept nogil
    # Total j takes in value j of every row.
    void (*down)(const Totals* totals, const Rows* rows) noexcept nogil
    # Total i takes in the values of row i, which is no longer than LONGEST_ROW.
    void (*along)(const Totals* totals, const Rows* rows) noexcept nogil
    # Total j takes in total j of every set.
    void (*merge)(const Totals* totals, const Partials* partials) noexcept nogil
    # Gives the totals their final form, as if each value had been taken in `repeats` times.
    void (*finish)(const Totals* totals, Py_ssize_t length, Py_ssize_t repeats) noexcept nogil


cdef inline DType wide_type(DType dtype) noexcept nogil:
    return COMPLEX128 if parts_of(dtype) == 2 else FLOAT64 if is_floating(dtype) else INT64


cdef inline char* aligned(Room* room) noexcept nogil:
    return <char*>round_up(<size_t>room, 64)
