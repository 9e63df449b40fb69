"""Work that is ready to run, with the memory it uses.

Every launch passes through the loops here. They deal with the usual case, in which nothing is
wrong, and hand anything else back to the protocol layer.
"""

cimport cython

from .memory cimport Allocation

cdef enum:
    READS = 1
    WRITES = 2
    PRUNE_EVERY = 256  # new uses of one allocation by one stream

READ, WRITE = READS, WRITES


@cython.final
cdef class Work:
    """`hosts` are the program's addresses. `uses` has an entry for each of `allocations`."""

    cdef public str kind, name
    cdef readonly object program
    cdef readonly list hosts, allocations, uses

    def __cinit__(self, str kind, str name, program):
        self.kind, self.name, self.program = kind, name, program
        self.hosts, self.allocations, self.uses = [], [], []

    def add(self, str name, Allocation allocation not None, host, layout, int mode):
        """Append an operand. False if it is freed, read-only or outside its allocation."""
        start = host - allocation.host
        if (allocation.freed or (mode & WRITES and allocation.read_only)
                or start + layout.low < 0 or start + layout.high > allocation.size):
            return False
        self.hosts.append(host)
        self.allocations.append(allocation)
        self.uses.append((host, layout, mode, name, allocation.identity))
        return True

    def suspects(self, clock):
        """The operands that are freed, known to another stream, or read while partly unwritten."""
        cdef Allocation allocation
        cdef Py_ssize_t index = 0
        cdef tuple found = ()
        for allocation in self.allocations:
            if (allocation.freed or len(allocation.history) > (clock in allocation.history)
                    or (allocation.unwritten is not None and self.mode_of(index) & READS)):
                found += (index,)
            index += 1
        return found

    def record(self, clock, tuple launch):
        """Make this the latest launch of each use. Returns the operands that need more: those
        whose history is due for pruning, and those written while partly unwritten."""
        cdef Allocation allocation
        cdef Py_ssize_t index = 0
        cdef tuple untidy = ()
        cdef dict uses
        cdef bint due
        for allocation in self.allocations:
            uses = allocation.history.get(clock)
            if uses is None:
                uses = allocation.history[clock] = {}
            due = uses.pop(self.uses[index], None) is None and (len(uses) + 1) % PRUNE_EVERY == 0
            uses[self.uses[index]] = launch
            if due or (allocation.unwritten is not None and self.mode_of(index) & WRITES):
                untidy += ((index, due),)
            index += 1
        return untidy

    cdef int mode_of(self, Py_ssize_t index):
        return (<tuple>self.uses[index])[2]
