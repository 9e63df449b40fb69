# Both phases from Python, and how a plan made in Python gets into the runtime's cache.

SCALAR_BYTES, MOST_LISTED = r.SCALAR_BYTES, r.MOST_LISTED

cdef dict COMPARISONS = {None: r.SAME_BYTES, "==": r.EQUAL, "!=": r.UNEQUAL, "<": r.LESS,
                         "<=": r.AT_MOST, ">": r.GREATER, ">=": r.AT_LEAST}
cdef int64_t operators_met = 0


def compares(scalar, comparison, bound):
    """Whether a scalar compares so with the real part of another, or with None, has its bytes."""
    return library.compares(scalar.dtype, scalar.data, COMPARISONS[comparison], bound.dtype,
                            bound.data)


def cached_keys():
    cdef r.Caller caller
    begin(&caller)
    cdef size_t count = library.cached_keys()
    end(&caller)
    return count


cdef const char* lasting(str text) except NULL:
    cdef r.Caller caller
    cdef Text own = encoded(text)
    begin(&caller)
    cdef const char* kept = library.lasting(own)
    end(&caller)
    return kept


cdef int describe_plan(r.Plan* into, plan) except -1:
    cdef r.PlannedOperand operand
    cdef r.Condition condition
    cdef Program program = plan.program
    into.routine = &program.routine
    into.stand_in = <r.StandIn>NULL if plan.stand_in is None else <r.StandIn>run_body
    into.name, into.c_name = lasting(plan.name), lasting(plan.c_name)
    into.workspace, into.scratch = plan.workspace, plan.scratch
    into.output_bytes, into.moves_only = plan.output_bytes, plan.moves_only
    for dtype in plan.scalar_dtypes:
        into.scalar_dtypes.push_back(dtype)
    into.tolerates = <r.Overlap><int>plan.tolerates
    into.late_position, into.counted_position = plan.late_position, plan.counted_position
    for extent in plan.tiled_shape:
        into.tiled_shape.push_back(extent)
    for extent in plan.late_shape:
        into.late_shape.push_back(extent)
    for each in plan.operands:
        operand.position, operand.mode = each.position, each.mode
        operand.name, operand.vendor_name = lasting(each.name), lasting(each.vendor_name)
        operand.dtype = each.layout.dtype
        operand.description = encoded(str(each.layout))
        operand.footprint = (<Footprint?>each.layout).own
        operand.overlaps_itself = each.mode & r.WRITES and each.layout.overlaps_itself
        into.operands.push_back(operand)
    for each in plan.conditions:
        condition.position, condition.dtype = each.position, each.dtype
        condition.answer = each.answer
        condition.comparison, condition.bound.dtype = COMPARISONS[each.comparison], each.bound.dtype
        condition.bound_position = -1 if each.bound_position is None else each.bound_position
        memcpy(condition.bound.data, <const char*>each.bound.data, r.SCALAR_BYTES)
        into.conditions.push_back(condition)
    return 0


cdef int add_attribute(Text* key, value) except -1:
    """Each part begins with a word that says what it is."""
    if value is None:
        add_word(key, 0)
    elif isinstance(value, int):
        add_word(key, 1)
        add_word(key, value)
    elif isinstance(value, tuple):
        add_word(key, 2 + 4 * len(<tuple>value))
        for index in range(len(<tuple>value)):
            add_attribute(key, (<tuple>value)[index])
    else:
        data = value.encode(errors="surrogatepass") if isinstance(value, str) else value
        add_word(key, 3 + 4 * len(data))
        key.append(to_text(data))
    return 0


cdef int place_all(vector[r.Place]* places, operands) except -1:
    cdef Operand operand
    places.reserve(len(operands) + 1)
    for operand in operands:
        if operand is None or operand.allocation is None:
            raise TypeError("an operand has no memory")
        places.push_back(operand.place)
    return 0


cdef class Plans:
    """One operator's way to its plans. A subclass makes them:

    `arguments(attributes, layouts)` gives something with `written`, a flag for each layout, and
    `make(arguments, scalars, overlap, target, from_c)` gives the plan.
    """

    cdef int64_t serial

    def __cinit__(self):
        global operators_met
        operators_met += 1
        self.serial = -operators_met  # C's keys begin with an address

    cdef r.Plan* make_plan(self, r.Question* question, attributes, layouts,
                           bint from_c) except NULL:
        """For a question that the cache could not answer. The caller gets a reference."""
        cdef r.Caller caller
        cdef r.Variants operands
        cdef r.Plan described
        cdef Footprint layout
        arguments = self.arguments(attributes, layouts)
        for layout, written in zip(layouts, arguments.written):
            operands.footprints.push_back(layout.own)
            operands.written.push_back(written)
        described.made_for = library.overlap_among(&operands, question)
        target = question.soc.decode(), question.isa.decode(), question.threads
        plan = self.make(arguments, to_bytes(question.scalars), described.made_for, target, from_c)
        describe_plan(&described, plan)
        Py_INCREF(plan)
        described.references, described.keeper = 1, <size_t><void*>plan
        cdef r.Plan* made = new r.Plan()
        made[0] = described
        begin(&caller)
        library.cache_plan(question, &operands, made)
        end(&caller)
        return made

    cdef int ask(self, r.Question* question, operands, attributes, bint fresh) except -1:
        cdef Operand operand
        question.key.reserve(160)
        add_word(&question.key, self.serial)
        add_attribute(&question.key, attributes)
        if not fresh:
            question.positions.reserve(len(operands))
        for operand in operands:
            add_word(&question.key, operand.layout.serial)
            if not fresh:
                question.positions.push_back(operand.place.host)
        return 0

    cdef r.Plan* plan_for(self, r.Question* question, operands, attributes) except NULL:
        cdef r.Caller caller
        cdef Operand operand
        begin(&caller)
        cdef r.Plan* plan = library.cached_plan(question)
        end(&caller)
        if plan:
            return plan
        return self.make_plan(question, attributes, [operand.layout for operand in operands], False)

    cpdef PlannedCall prepare(self, operands, tuple attributes, scalars):
        """Phase one, for arguments that have been through a Sorter."""
        cdef r.Question question
        cdef PlannedCall call = PlannedCall.__new__(PlannedCall)
        self.ask(&question, operands, attributes, False)
        for scalar in scalars:
            question.scalars.append(to_text(scalar.data))
        call.own = self.plan_for(&question, operands, attributes)
        call.operands, call.scalars = operands, question.scalars
        return call

    def run(self, operands, tuple attributes, StreamState stream not None, bint fresh,
            scalars=()):
        """Both phases, for arguments that have been sorted.

        `fresh` says that the outputs were allocated for this call.
        """
        cdef r.Caller caller
        cdef r.Question question
        cdef vector[r.Place] places
        place_all(&places, operands)
        self.ask(&question, operands, attributes, fresh)
        for scalar in scalars:
            question.scalars.append(to_text(scalar.data))
        cdef Text values = question.scalars
        cdef r.Plan* plan = self.plan_for(&question, operands, attributes)
        begin(&caller)
        library.launch_whole(plan, places.data(), values, stream.own, fresh)
        library.drop_plan(plan)
        end(&caller)

    def run_into_new(self, Operand source not None, Footprint layout not None, tuple attributes,
                     StreamState stream not None):
        """As `run`, for an operator with one input and one output, which it allocates."""
        cdef r.Caller caller
        cdef r.Question question
        cdef Operand result = operand_over(layout, new_allocation())
        cdef r.Place places[2]
        cdef tuple operands = (source, result)
        self.ask(&question, operands, attributes, True)
        cdef r.Plan* plan = self.plan_for(&question, operands, attributes)
        begin(&caller)
        if not fill_in(result, library.known_device(source.place.allocation.device), True):
            places[0], places[1] = source.place, result.place
            library.launch_whole(plan, places, Text(), stream.own, True)
        library.drop_plan(plan)
        end(&caller)
        return result


@cython.final
@cython.freelist(8)
cdef class PlannedCall:
    """What an executor holds. Phase two spends it, unless it has been made repeatable."""

    cdef r.Plan* own
    cdef Text scalars
    cdef r.Site spent_at
    cdef public object operands
    cdef public bint repeatable
    cdef readonly tuple late_shape

    def __dealloc__(self):
        cdef r.Caller caller
        if self.own:
            begin(&caller)
            library.drop_plan(self.own)
            end(&caller)

    @property
    def plan(self):
        return <object><void*>self.own.keeper

    @property
    def workspace(self):
        return self.own.workspace

    cpdef check_live(self, str call):
        cdef r.Caller caller
        cdef Text name
        if self.spent_at:
            name = encoded(call)
            begin(&caller)
            library.spent_executor(name.c_str(), library.cited(r.OTHER_CALL, self.spent_at))
            end(&caller)

    @property
    def device(self):
        """That of its first operand."""
        cdef Operand first = self.operands[0] if self.operands else None
        return first.place.allocation.device if first is not None and first.place.allocation else 0

    def spend(self, str call):
        """For a launch that fails before it gets here."""
        cdef r.Caller caller
        self.check_live(call)
        if not self.repeatable:
            self.operands = ()
            begin(&caller)
            self.spent_at = library.call_site()
            end(&caller)

    def launch(self, str call, Operand workspace, size_t size, StreamState stream not None):
        """Phase two. The executor alone decides what runs, and is spent even if this fails."""
        cdef r.Caller caller
        cdef vector[r.Place] places
        cdef r.Place scratch = r.Place(NULL, 0)
        cdef bint lacks_workspace = size and workspace is None
        cdef Text name
        self.check_live(call)
        operands = self.operands
        place_all(&places, operands)
        if lacks_workspace:
            name, self.repeatable = encoded(call), False
        elif workspace is not None:
            scratch, size = workspace.place, min(size, workspace.layout.count)
        if not self.repeatable:
            self.operands = ()
        begin(&caller)
        if not self.repeatable:
            self.spent_at = library.call_site()
        if lacks_workspace:
            library.null_workspace(name.c_str(), size)
        else:
            library.launch(self.own, places.data(), self.scalars, scratch, size, stream.own)
        end(&caller)
        if not caller.late_shape.empty():
            self.late_shape = tuple([caller.late_shape[axis]
                                     for axis in range(caller.late_shape.size())])
