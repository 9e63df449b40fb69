# distutils: language = c++
"""The native runtime, built as lib64/libaclsim_runtime.so. C, pyACL and Python all use it.

It is a plain library: the linker drops what Cython writes for Python, and fails if anything left
refers to it. So there is no module initialisation, and a global starts out zero or empty.
Globals are never destroyed, since runner threads and a program's destructors use them during exit.

tables.py finds what these files define by name: each `set_up_*()` runs before the first call, each
`forget_all_*()` at a fresh start, and the Python binding can call any function as `library.name`.
"""

include "system.pxi"
include "socs.pxi"
include "texts.pxi"
include "files.pxi"
include "json.pxi"
include "host.pxi"
include "calls.pxi"
include "pool.pxi"
include "settings.pxi"
include "faults.pxi"
include "findings.pxi"
include "overlap.pxi"
include "heap.pxi"
include "devices.pxi"
include "allocations.pxi"
include "locations.pxi"
include "reach.pxi"
include "mappings.pxi"
include "initialization.pxi"
include "jobs.pxi"
include "order.pxi"
include "history.pxi"
include "judging.pxi"
include "uploads.pxi"
include "scheduler.pxi"
include "streams.pxi"
include "stopping.pxi"
include "callbacks.pxi"
include "gates.pxi"
include "values.pxi"
include "events.pxi"
include "transfers.pxi"
include "timeline.pxi"
include "plans.pxi"
include "stand_ins.pxi"
include "launch.pxi"
include "graphs.pxi"
include "replay.pxi"
include "process.pxi"
include "handles.pxi"
include "leaks.pxi"
include "dispatch.pxi"
include "tables.pxi"
