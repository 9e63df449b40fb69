# What the loops built for each CPU target offer to the kernel that schedules them.

from ..dtypes cimport DType

cdef enum:
    METHODS = 4  # softmax, its logarithm, layer norm and RMS norm
    STEP = 64  # elements taken together. It sets the order of the additions.

cdef struct Line:  # dense float32 or halves
    char* data  # NULL if it is absent
    DType dtype
    Py_ssize_t ahead  # bytes to the line that will be wanted next

# The target may be the source. Scratch has room for a multiple of STEP.
cdef struct Row:
    Py_ssize_t length
    Line source  # for the gradient of a softmax, its output
    Line upstream
    Line target
    Line weight
    Line bias
    float* spare
    double epsilon
    float mean, rstd  # a norm finds them, and its gradient is given them
    double* weight_sums  # if not NULL, the row's terms of the weight's gradient are added here
    double* bias_sums  # likewise

ctypedef void (*RowLoop)(Row* row) noexcept nogil

cdef struct RowLoops:
    RowLoop forward[METHODS]
    RowLoop gradient[METHODS]
