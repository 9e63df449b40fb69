"""Random programs on a pool, with scatters, callbacks and graphs, against a model of each cell."""

import ctypes
import random
import re
import threading
from collections import Counter

import pytest
from by_address import ACROSS, UP, c, call, words
from cann.graph_programs import INT64, RELAXED, begin, end, follow, new_stream

STREAMS, BLOCKS, ROWS, WIDTH = 3, 6, 4, 2  # a cell is an int64
BLOCK = ROWS * WIDTH
HOST_FUNCTION = ctypes.CFUNCTYPE(None, ctypes.c_void_p)


class Model:
    """Happens-before as sets of earlier work, and the cells that hold data."""

    def __init__(self):
        self.host, self.before = set(), [set() for _ in range(STREAMS)]
        self.accesses, self.written, self.findings = [], set(), set()

    def work(self, step, stream, reads, writes, is_copy=False):
        ordered = self.host | (set() if stream is None else self.before[stream])
        for work, read, wrote in self.accesses:
            if work not in ordered and (wrote & {*reads, *writes} or read & {*writes}):
                self.findings.add(("missing-sync" if stream is None else "stream-race", step))
        gaps = [cell not in self.written for cell in reads]
        if any(gaps) and not is_copy:
            self.findings.add(("uninitialized-read", step))
        self.written |= {*writes}
        if is_copy:
            self.written -= {cell for cell, gap in zip(writes, gaps, strict=True) if gap}
        if stream is not None:
            self.before[stream].add(work := object())
            self.accesses.append((work, {*reads}, {*writes}))


def tensor(address, *shape):
    strides = words(*[shape[-1], 1][-len(shape) :])
    sizes, stored = words(*shape), words(BLOCK)
    arguments = sizes, len(shape), INT64, strides, 0, 2, stored, 1, address
    return c("aclCreateTensor", *arguments, result=ctypes.c_int64)


class Program:
    """A block of the pool belongs to one stream, and now and then another stream strays into it."""

    def __init__(self, seed):
        self.random, self.model, self.kept = random.Random(seed), Model(), []
        self.streams = [new_stream() for _ in range(STREAMS)]
        self.pool = call("aclrtMalloc", ..., 8 * BLOCK * BLOCKS, 0)
        self.numbers = call("aclrtMalloc", ..., 8 * BLOCK, 0)
        call("aclrtMemcpy", self.numbers, 8 * BLOCK, words(*[*range(ROWS)] * WIDTH), 8 * BLOCK, UP)
        self.owners = [block % STREAMS for block in range(BLOCKS)]
        self.graphs, self.captured = [], None

    def block(self, stream, besides=None):
        strays = self.random.random() < 0.25
        others = [block for block in range(BLOCKS) if block != besides]
        own = [block for block in others if self.owners[block] == stream]
        return self.random.choice(others if strays or not own else own)

    def cells(self, block, count):
        start = block * BLOCK + self.random.randrange(BLOCK - count + 1)
        return range(start, start + count)

    def at(self, cells):
        return self.pool + 8 * cells[0]

    def did(self, step, stream, *touches):
        if self.captured is None:
            self.model.work(step, stream, *touches)
        else:
            self.captured.append((step, touches))

    def launch(self, operator, stream, *arguments):
        size, executor = call(f"aclnn{operator}GetWorkspaceSize", *arguments, ..., ...)
        workspace = call("aclrtMalloc", ..., size, 0) if size else 0
        call(f"aclnn{operator}", workspace, size, executor, self.streams[stream])

    def pair(self, stream):
        count, first = self.random.randint(1, 3), self.block(stream)
        return self.cells(first, count), self.cells(self.block(stream, first), count)

    def compute(self, step, stream):
        reads, writes = self.pair(stream)
        self.launch("Neg", stream, *[tensor(self.at(each), len(each)) for each in (reads, writes)])
        self.did(step, stream, reads, writes)

    def copy(self, step, stream):
        reads, writes = self.pair(stream)
        size, queue = 8 * len(reads), self.streams[stream]
        if self.random.random() < 0.5:
            call("aclrtMemcpyAsync", self.at(writes), size, self.at(reads), size, ACROSS, queue)
        else:
            tensors = [tensor(self.at(each), len(each)) for each in (writes, reads)]
            self.launch("InplaceCopy", stream, *tensors)
        self.did(step, stream, reads, writes, True)

    def fill(self, step, stream):
        writes = self.cells(self.block(stream), self.random.randint(1, BLOCK))
        arguments = self.at(writes), 8 * len(writes), 0, 8 * len(writes)
        if self.random.random() < 0.3:
            call("aclrtMemset", *arguments)
            self.did(step, None, [], writes)
        else:
            call("aclrtMemsetAsync", *arguments, self.streams[stream])
            self.did(step, stream, [], writes)

    def row_of(self, block):
        """The table, an index of one row, and that row's cells."""
        row, start = self.random.randrange(ROWS), block * BLOCK
        cells = range(start + row * WIDTH, start + (row + 1) * WIDTH)
        return tensor(self.pool + 8 * start, ROWS, WIDTH), tensor(self.numbers + 8 * row, 1), cells

    def scatter(self, step, stream):
        table, index, writes = self.row_of(self.block(stream))
        self.launch("InplaceIndexCopy", stream, table, 0, index, tensor(self.numbers, 1, WIDTH))
        self.did(step, stream, [], writes)

    def gather(self, step, stream):
        table, index, reads = self.row_of(block := self.block(stream))
        writes = self.cells(self.block(stream, block), WIDTH)
        self.launch("IndexSelect", stream, table, 0, index, tensor(self.at(writes), 1, WIDTH))
        self.did(step, stream, reads, writes)

    def hand_over(self, _, stream):
        """The pool gives a block to another stream, in stream order."""
        block = self.random.randrange(BLOCKS)
        follow(self.streams[stream], self.streams[self.owners[block]])
        self.model.before[stream] |= self.model.before[self.owners[block]]
        self.owners[block] = stream

    def wait(self, _, stream):
        call("aclrtSynchronizeStream", self.streams[stream])
        self.model.host |= self.model.before[stream]

    def callback(self, step, stream):
        """It fills cells, and the operator that is queued behind it reads some."""
        filled, is_queued = self.cells(self.block(stream), 4), threading.Event()

        def fill(_):
            is_queued.wait()
            as_step(step, c, "aclrtMemset", self.at(filled), 32, 0, 32)

        self.kept.append(HOST_FUNCTION(fill))
        before = set(self.model.before[stream])
        call("aclrtLaunchHostFunc", self.streams[stream], self.kept[-1], 0)
        reads = self.cells(filled[0] // BLOCK, 2)
        out = call("aclrtMalloc", ..., 8 * BLOCK, 0)
        self.launch("Neg", stream, tensor(self.at(reads), 2), tensor(out, 2))
        is_queued.set()
        call("aclrtSynchronizeStream", self.streams[stream])
        self.model.host |= before
        self.did(step, None, [], filled)
        self.did(step, stream, reads, [])
        self.model.host |= self.model.before[stream]

    def capture(self, step, stream):
        self.captured = []
        begin(self.streams[stream], RELAXED)
        for action in self.random.choices([self.compute, self.copy, self.scatter], k=2):
            action(step, stream)
        self.graphs.append((end(self.streams[stream]), stream, self.captured))
        self.captured = None

    def replay(self, _, __):
        if self.graphs:
            graph, stream, captured = self.random.choice(self.graphs)
            call("aclmdlRIExecuteAsync", graph, self.streams[stream])
            for step, touches in captured:
                self.model.work(step, stream, *touches)


def as_step(step, function, *arguments):
    """Calls it from a frame that a report's stack will name."""
    eval(compile("function(*arguments)", f"step-{step}", "eval"))


@pytest.mark.usefixtures("first_device")
def test_random_programs_against_the_model(found, full):
    seen, quiet_steps = Counter(), 0
    for seed in range(1500 if full else 60):
        program = Program(seed)
        weights = {"compute": 4, "copy": 3, "fill": 4, "scatter": 6, "gather": 4, "hand_over": 3}
        weights |= {"wait": 1, "callback": 1, "capture": 1, "replay": 2}
        for step, name in enumerate(program.random.choices([*weights], [*weights.values()], k=40)):
            as_step(step, getattr(program, name), step, program.random.randrange(STREAMS))
        call("aclrtSynchronizeDevice")
        steps = [re.search(r"this call:.*?step-(\d+)", str(each), re.S)[1] for each in found]
        findings = {(each.kind, int(step)) for each, step in zip(found, steps, strict=True)}
        found.clear()
        assert findings == program.model.findings, seed
        seen.update(kind for kind, _ in findings)
        quiet_steps += 40 - len(set(steps))
        for graph, _, _ in program.graphs:
            call("aclmdlRIDestroy", graph)
        for stream in program.streams:
            call("aclrtDestroyStream", stream)
    assert len(seen) == 3 and min(seen.values()) > 20 and quiet_steps > seen.total()
