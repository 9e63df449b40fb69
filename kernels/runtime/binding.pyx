# distutils: language = c++
"""The runtime library, for Python.

Between `begin` and `end` this thread holds the runtime's lock and may have let go of the GIL, so
nothing there may touch a Python object, other than to read its C fields.
"""

cimport cython
from cpython.buffer cimport PyBuffer_FillInfo
from cpython.exc cimport PyErr_SetInterrupt
from cpython.long cimport PyLong_AsLongLongAndOverflow
from cpython.object cimport PyObject
from cpython.pystate cimport PyThreadState
from cpython.ref cimport Py_INCREF, Py_XDECREF, Py_XINCREF
from libc.stdint cimport SIZE_MAX, int64_t, uint64_t
from libc.string cimport memcpy

from ..platform cimport atomic_set
from . cimport records as r
from .library cimport Export, Library, aclsim_library
from .program cimport Program
from .standard cimport Text, add_word, shared, vector
from .statuses cimport INNER, INTERRUPTED, OUT_OF_MEMORY, RT_INVALID

import gc
import os

cdef extern from "runtime/guards.h":
    pass

cdef Library library
aclsim_library(&library)

include "python/calls.pxi"
include "python/settings.pxi"
include "python/views.pxi"
include "python/memory.pxi"
include "python/streams.pxi"
include "python/stand_ins.pxi"
include "python/plans.pxi"
include "python/c_api.pxi"
