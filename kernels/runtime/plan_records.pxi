# Plans, and the requests that make them.

cdef enum:
    SCALAR_BYTES = 16  # of the launch data, for each scalar
    MOST_LISTED = 4096  # entries of one list

cdef enum Comparison:
    SAME_BYTES
    EQUAL
    UNEQUAL
    LESS
    AT_MOST
    GREATER
    AT_LEAST

cdef struct Number:
    int dtype
    char data[SCALAR_BYTES]

cdef struct Condition:
    # Something that a plan took for granted about a scalar.
    int position
    int dtype
    Comparison comparison
    Number bound
    int bound_position  # of the scalar that gives the bound's value, or negative
    bint answer

cdef cppclass PlannedOperand:
    int position  # among the call's operands
    const char* name
    const char* vendor_name
    Text description
    Footprint footprint
    int mode, dtype
    bint overlaps_itself

cdef cppclass StandInCall
ctypedef void (*StandIn)(StandInCall* call) noexcept nogil

cdef cppclass Plan:
    int64_t references
    size_t keeper  # the Python plan, which keeps the kernels alive
    const Routine* routine
    StandIn stand_in  # that runs in place of the routine, for a user's operator
    const char* name
    const char* c_name
    vector[PlannedOperand] operands
    size_t workspace, scratch, output_bytes
    Overlap made_for, tolerates
    vector[Condition] conditions
    vector[int] scalar_dtypes
    bint moves_only  # it copies its tensors' elements, and computes nothing from them
    # For an output whose shape is set when it runs: that shape, with -1 for the outcome's count.
    vector[int64_t] late_shape
    vector[int64_t] tiled_shape  # not empty if the first operand is rewritten as FRACTAL_NZ
    int late_position  # among the call's operands
    int counted_position  # of another output, whose one axis gets that count, or -1

ctypedef Plan* PlanPointer

cdef cppclass Variants:
    # The plans for one set of descriptors, which differ in overlap and in their conditions.
    vector[Footprint] footprints
    vector[int] written
    vector[PlanPointer] plans

cdef cppclass Question:
    # What phase one asks of the cache.
    Text key  # the operator, its attributes and its layouts; then the settings that shape a plan
    vector[int64_t] positions  # of each operand's first element, or none if they cannot overlap
    Text scalars
    const char* soc
    const char* isa
    int threads

cdef enum Kind:  # of a parameter
    TENSOR
    TENSOR_LIST
    SCALAR
    SCALAR_LIST
    C_DOUBLE
    C_FLOAT
    INT_ARRAY
    BOOL_ARRAY
    FLOAT_ARRAY
    STRING
    PLAIN

cdef cppclass Parameter:
    Kind kind
    bint is_required_pointer
    Text name, declaration

cdef cppclass Operator:
    Text name
    bint is_known
    vector[Parameter] parameters

cdef cppclass Request:
    # From C to Python: for the operator's parameters, or with a question for a plan.
    const char* name
    vector[Parameter] parameters
    Question* question
    Plan* plan
    Failure failure

ctypedef void (*Planner)(Request* request) noexcept nogil
ctypedef void (*Bell)() noexcept nogil
