# The records that the runtime library and its Python binding share.

from libc.stdint cimport int64_t, uint64_t

from .routine cimport Outcome, Routine
from .standard cimport Text, Words, map, pair, set, shared, vector, wide

cdef cppclass Caller
cdef cppclass Segment
cdef cppclass Allocation
cdef cppclass Upload
cdef cppclass Strand
cdef cppclass Stream
cdef cppclass Job
cdef cppclass Context

# Calls

ctypedef size_t Site  # a call stack (see core/stacks.pxi), or 0 for none

cdef enum:
    SITE_TO_COME = 1  # for a call whose stack has not been asked for yet

cdef enum Role:  # of a site in a finding
    THIS_CALL
    OTHER_CALL
    ALLOCATION
    RELEASE
    ROLE_COUNT

cdef struct Citation:
    Role role
    Site site

cdef enum Language:
    FROM_C
    FROM_PYTHON
    FROM_PYACL

cdef enum Mistake:  # which decides a message's tag, and a Python exception's class
    OTHER_MISTAKE
    NULL_ARGUMENT
    BAD_VALUE
    ONLY_ASKING  # whether something is there. Its message gives way to the next one.

cdef cppclass Failure:
    int code  # 0 while nothing has failed
    Mistake mistake
    const char* kind  # of the finding, if it is one
    Text text

cdef cppclass Finding:
    const char* kind
    Text text, site
    size_t about  # tells apart findings of one kind and site
    int64_t count
    bint shown, fails_the_run

cdef cppclass Ledger:
    vector[Finding] found
    map[size_t, size_t] places  # by identity

cdef cppclass Thread:
    size_t context  # its handle
    int64_t context_generation
    bint in_call, forks_in_call
    size_t stack_low, stack_high
    int last_error
    int id  # the operating system's
    int64_t last_task  # the ticket of the latest job that it queued
    int capture_mode
    bint announces_device, announces_stream, announces_abort
    Job* callback  # that it is in, and that a stream is waiting for
    size_t limiting_stream  # the handle of the one whose core limits it uses
    vector[Text] messages
    bint message_gives_way
    Text opening, last_read  # of the first message; keeps the caller's pointer valid

ctypedef void (*LetGo)(Caller* caller) noexcept nogil
ctypedef bint (*IsInterrupted)(Caller* caller) noexcept nogil

cdef cppclass Caller:
    # One stay in the runtime. It lies on the calling thread's stack.
    const char* name
    Site site
    const void* entry_point  # tells apart the exported functions, if the call came through one
    size_t return_address  # from that
    vector[Citation] citations  # in the text that is being made
    Language language
    bint is_runtime  # or else part of aclnn, whose codes differ
    Thread* thread
    Failure failure
    int status  # to return if nothing fails; or if it does, by a function that returns no status
    uint64_t float_mode
    bint was_in_call
    vector[int64_t] late_shape  # of the output of the plan that it launched, if that has one
    int64_t late_count  # which that shape was made from
    # For a caller that holds the GIL:
    LetGo let_go  # called before anything slow
    IsInterrupted is_interrupted  # called now and then during a wait, without the lock
    LetGo collect_cycles  # called when memory has run out, without the lock
    void* python_state
    size_t lent  # a Python object, whose reference the call may take over
    vector[Finding] warnings
    vector[Finding] collected
    vector[size_t] garbage  # Python objects that the runtime has done with

include "setting_records.pxi"

# Bytes

cdef enum Mode:
    READS = 1
    WRITES = 2
    SCRIBBLES = 4  # with WRITES: what it leaves is nobody's data
    PICKS = 8  # with either: only some of the bytes, and which is not known before it runs

cdef enum Overlap:  # how a written tensor lies against another tensor of its call
    APART
    EXACT  # element for element
    PARTIAL  # in any other way, or too hard to tell

cdef enum Answer:
    NO
    YES
    TOO_HARD

ctypedef pair[int64_t, int64_t] Axis  # a stride in bytes, and an extent

cdef cppclass Pattern:
    # Runs of bytes with gaps between them.
    int64_t run
    vector[Axis] axes  # strides are positive, and the smallest is first
    size_t hash

cdef cppclass Footprint:
    # The bytes of a view, from its first element.
    int64_t low, high
    shared[Pattern] pattern  # none if it covers every byte
    size_t order  # equal for views that step through their elements alike
    int64_t itemsize

cdef cppclass Span:
    # The bytes of a view, by host address.
    wide low, high
    shared[Pattern] pattern

# Memory

cdef cppclass Block:
    Segment* segment
    size_t address, size
    bint is_free, is_counted
    Allocation* owner  # until it is freed
    Block* before
    Block* after

ctypedef Block* BlockPointer

cdef cppclass Heap:
    int device  # negative for pinned host memory, whose addresses are host addresses
    size_t capacity, in_use, reserved, peak
    map[Words, BlockPointer] small_blocks, large_blocks  # the free ones, by size and address

cdef cppclass Segment:
    Heap* heap
    size_t host, address, size
    bint large
    bint borrowed  # the host bytes are someone else's; only the addresses are ours
    Block* first

cdef cppclass Coverage:
    # The bytes of an allocation that have been written.
    map[size_t, size_t] intervals  # from start to end
    unsigned char* bits  # one for each byte, for views with fine strides
    set[Words] views  # with gaps, that are known to be written

ctypedef Upload* UploadPointer

cdef cppclass Allocation:
    size_t address, host, size
    int device
    Block* block
    int64_t serial
    int64_t references  # keep this record
    int64_t pins  # keep the bytes from reuse. The owner has one.
    bint owned, freed, read_only
    bint by_address  # a program holds it as a pointer
    bint is_reserved  # a range of addresses, of which only what is mapped can be used
    bint has_one_address  # pinned memory that, once registered, the device has at the same address
    bint orphaned  # its device has been reset
    bint reported  # as a leak
    Site site, freed_at
    size_t lender  # the Python object whose memory this is
    shared[int64_t] lender_lives
    Allocation* beneath  # the pinned memory that this one is a second address for
    bint uninitialized  # in part, if it has a coverage
    bint is_watched  # only the runtime writes it, so its bytes can become unwritten again
    Coverage* coverage
    int64_t jobs_put_off  # that have yet to enter its account of written bytes
    map[Words, UploadPointer] uploads  # by host address
    size_t longest_upload

cdef struct Place:
    Allocation* allocation  # none for pageable memory
    int64_t host

cdef cppclass Picks:
    # The bytes that a gather or scatter has used.
    vector[Words] runs
    bint are_told, are_too_many, are_sorted

cdef cppclass Access:
    Allocation* allocation
    Span span
    int mode
    const char* argument
    shared[Picks] picks

include "plan_records.pxi"

# Order

cdef struct Moment:
    Strand* strand
    int64_t stamp

cdef cppclass Order:
    # All that comes before a point in a stream.
    Moment own
    shared[vector[Moment]] others

cdef cppclass Record:
    Words key
    Access access
    Job* job
    Record* older
    Record* newer

cdef cppclass Upload:
    Access source
    uint64_t checksum
    Job* job

cdef struct Due:
    # What to do when the host has waited for a job: raise its failure, or verify its source.
    Job* job
    Upload* upload

cdef cppclass Strand:
    # Jobs each of which is ordered after the one before, on whatever streams.
    Job* tip  # the latest, until the host has waited for it
    int64_t last, completed, waited, last_callback  # stamps
    int64_t known  # scratch, and 0 between uses
    size_t place  # among the active strands
    map[Words, Record] records
    Record* oldest
    Record* newest
    uint64_t classes[2]  # the sizes among its reads, and among its writes
    size_t low[2]
    size_t high[2]
    vector[int] census  # of the records, by a hash of where they lie
    bint has_census
    map[Words, Due] dues  # by stamp

# Streams

cdef enum JobKind:
    LAUNCH
    COPY
    FILL
    CALLBACK  # a function of the program's
    SIGNAL  # a record, a wait or anything else that only orders

ctypedef void (*JobAction)(Job* job) noexcept nogil
ctypedef bint (*JobTest)(Job* job) noexcept nogil
ctypedef char* Address

cdef cppclass Job:
    int64_t references
    JobKind kind
    const char* name
    Site site
    # What it does. Each is optional.
    JobTest arrive  # when all earlier jobs of its stream have arrived; false shuts the stream
    JobAction run  # in its turn, without the lock
    JobAction act  # after that, with the lock
    JobAction dispose  # to let go of `subject`
    void* subject
    void* task  # of a graph, that this job replays or updates
    int64_t words[6]
    double cost_ns
    Job* awaited
    Plan* plan
    const Routine* routine
    Outcome outcome
    Picks* picking  # that its kernel is telling of
    vector[Address] operands
    Text scalars
    vector[Access] accesses  # each has a pin
    size_t bytes  # that a copy or fill moves
    size_t fresh_bytes  # allocated for it, ahead of the device
    bint needs_runner  # must not run on a thread of the program's
    bint eager  # runs without being waited for, even in error mode
    int64_t timeout_ns  # for which it may shut its stream, or 0 for no limit
    bint looks_at_number  # a gate that any work may open, once it is first in its stream
    # Where it is.
    int thread_id  # that made it
    int64_t serial  # among all jobs, as they are queued
    int64_t shut_since_ns
    bint is_posted  # to a report thread that has yet to take it, while its stream waits
    bint is_in_program  # a callback for it is being called
    Stream* stream
    Job* next
    int64_t ticket
    Order order
    bint arrived, done, dropped, timed, is_stamped
    int64_t started_ns, finished_ns
    shared[Failure] failure

cdef cppclass StandInCall:
    Job* job
    Plan* plan
    vector[size_t] addresses  # of the plan's operands
    vector[Access] pinned
    Text scalars
    Text cause, details  # if it has failed

ctypedef Stream* StreamPointer

cdef cppclass Device:
    int index
    Heap heap
    map[int64_t, StreamPointer] streams  # by number: all that a wait for the device must cover
    int64_t stream_count, event_count, notify_count, last_number
    Stream* default_stream
    Context* default_context
    map[int, int64_t] core_limits
    bint may_have_overflowed  # an operator has been launched since the flag was reset

ctypedef bint (*Diversion)(Stream* stream, Job* job) noexcept nogil

cdef cppclass Stream:
    int64_t references
    Device* device
    int64_t number
    Text name
    bint is_counted, is_closed, is_abandoned
    Context* context
    size_t handle
    unsigned int flags, priority
    unsigned int custom_tag, caches_op_info  # only read back
    bint stops_on_failure
    shared[Failure] stopped  # what each call that queues or waits now fails with
    bint has_host_functions, is_subscribed
    uint64_t report_thread
    int64_t aborts
    int abort_code  # of the latest
    map[int, int64_t] core_limits
    bint checks_overflow
    Diversion divert  # takes each job in place of the queue
    void* diverted_to
    Job* head
    Job* tail
    Job* gate  # the first job that has not arrived
    Job* held  # the first job that may not run yet
    int64_t issued, completed, released  # tickets
    size_t fresh_bytes
    bint running
    Stream* next  # among those that have jobs
    Stream** link
    Order order, reached  # after the last job to arrive, and the last to complete

cdef enum EventMaker:  # after the three functions that create events
    PLAIN_EVENT
    FLAG_EVENT
    EX_EVENT

cdef cppclass Event:
    int64_t references
    Device* device
    EventMaker maker
    unsigned int flags
    bint is_closed
    Job* recorded  # the latest record that the host has made
    Job* signal  # the latest record to arrive, unless a reset has arrived since
    void* captured  # the task of its latest record, while that capture lasts
    int record_scope, wait_scope  # one more than the flag of the first of each, or 0

cdef cppclass Context:
    Device* device
    size_t handle
    bint is_live
    int64_t users, generation
    bint stops_on_failure
    shared[Failure] stopped  # for the streams that it has yet to get
    Stream* default_stream
    set[size_t] streams  # their handles
    map[int, int64_t] options
