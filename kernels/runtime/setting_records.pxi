# Settings, and the files and counts that some of them keep.

cdef enum Field:
    SOC
    DEVICE_COUNT
    DEVICE_MEMORY
    NUM_THREADS
    ISA
    SANITIZE
    FAULT
    FIRST_NAN
    SUPPRESSIONS
    REPORT
    TRACE
    FIELD_COUNT

cdef struct FaultRule:
    int kind
    int64_t first
    bint lasting

cdef cppclass Faults:
    vector[FaultRule] rules
    int64_t counts[3]  # of allocations, copies and launches

cdef cppclass Timeline:
    Text path
    int process, error
    int64_t origin_ns, arrows
    int64_t end  # of the entries in the file, or 0 if it has none
    uint64_t inode  # of the file, once it has entries
    set[int64_t] tracks

cdef cppclass Suppression:
    Text text, kind, frame
    int64_t line, count

cdef cppclass Suppressions:
    Text path
    vector[Suppression] entries
    map[size_t, vector[size_t]] matching  # the entries, by a finding's identity
    int64_t count

cdef cppclass ReportFile:
    Text path
    Ledger ledger

cdef cppclass Setting:
    int64_t number  # for a choice, its index
    Text text
    shared[Faults] faults
    shared[Suppressions] suppressions
    shared[ReportFile] report
    shared[Timeline] timeline

cdef struct Limits:
    int64_t depth  # of a queue, beyond which its producer waits
    int64_t gated_depth  # of a queue that waits for a signal yet to come, and so cannot be drained
    int64_t gate_patience_ns  # that another thread has to give such a signal
    int64_t bytes_ahead  # of results that the one-call functions may allocate ahead of the device
