"""Calls the C entry points in random order with random arguments: `fuzz_c.py SEED CALLS [LIBRARY]`.

Host pointers are valid or null. Handles and device pointers may be anything. Each seed takes a few
of the operators, which would otherwise crowd out the runtime; fuzz_operators.py takes them all.

With LIBRARY, which is programs/other_thread.c, another thread makes the calls while this one holds
the GIL. Then it takes no operators, and takes the functions that are not simulated too.

Most calls go to the functions that the pattern in $FUZZ_FOCUS matches, if it is set.
"""

import ctypes
import itertools
import os
import random
import re
import sys
from collections import defaultdict
from pathlib import Path

from fuzz_graphs import built, captured
from fuzz_memory import fitting
from fuzz_signals import fitting_signals

from aclsim import _ops
from aclsim._cli.home import ROOT as HOME
from aclsim._generated.index import MODULES
from aclsim._kernels.runtime import binding
from aclsim.acl import get_recent_err_msg

sys.path[:0] = [str(Path(__file__).parents[2] / folder) for folder in ("tests", "tools")]
from generator.coverage import NOT_SIMULATED, implemented, renamed  # noqa: E402
from other_thread import OtherThread  # noqa: E402
from toolkit import HEADERS, LIBRARIES, TYPES, letter_of, prototypes  # noqa: E402

seed, calls = map(int, sys.argv[1:3])
other = OtherThread(sys.argv[3]) if sys.argv[3:] else None
rng = random.Random(seed)
FOCUS = os.environ.get("FUZZ_FOCUS")
binding.limits(gate_patience_ns=10**6)

IMPLEMENTED, SYMBOLS, TEXT = implemented(), renamed(), "\n".join(HEADERS.values())
OPERATORS = {
    f"{_ops.declared(name).c_name}{phase}"
    for name in ["Cast", "ReduceSum", "Logdet", *rng.sample(sorted(MODULES), 5)]
    for phase in ("", "GetWorkspaceSize")
}
FUNCTIONS = [
    (
        each,
        ctypes.CDLL(str(HOME / "lib64" / f"lib{names[0]}.so"))[SYMBOLS.get(each.name, each.name)],
    )
    for source, names in LIBRARIES.items()
    for each in prototypes(source)
    if each.name in IMPLEMENTED or (source != "aclnnop" if other else each.name in OPERATORS)
]
CALLBACKS = set(re.findall(r"^typedef [\w *]+\(\*(\w+)\)", TEXT, re.M))
STRUCTS = set(re.findall(r"^typedef (?:struct|union) \w+ \{.*?^\} (\w+);", TEXT, re.M | re.S))
# 561000 stands for an exception that the planner was not written to expect.
EXPECTED = {0, *map(int, re.findall(r"\bACL\w*_ERR\w+\W+(\d{6})\b", TEXT))} - {561000}
DOES_NOTHING = ctypes.cast(ctypes.CDLL(None).sched_yield, ctypes.c_void_p).value
FLOATING = {"float": ctypes.c_float, "double": ctypes.c_double}
TEXTS = [b"", b"", b"/\x7f", b"\xff%s%n", b"runtime", b"Ascend910B3"]
HUGE = [2**40, 2**62, 2**63 - 1, -(2**63), -1]
HOST = ctypes.create_string_buffer(1 << 23)
ctypes.pythonapi.Py_IncRef(ctypes.py_object(HOST))  # queued work may use it until the process ends
HOST_PAGE = -(-ctypes.addressof(HOST) // 4096) * 4096
own_id = ctypes.CDLL(None).pthread_self
own_id.restype = ctypes.c_uint64
THREAD = other.call(own_id) if other else own_id()

made = defaultdict(lambda: [0])  # by type, newest last
alive = []


def usually(good, bad):
    return rng.choice(good if rng.random() < 0.93 else bad)


def plain(kind):
    return kind.replace("const", "").replace("*", "").strip()


def array(values, element=ctypes.c_int64):
    alive.append((element * 2048)(*values))
    return ctypes.addressof(alive[-1])


def small():
    return usually([0, 0, 0, 1, 1, 2, 3, 11], [4, 5, 8, 16, 27, 32, 64, 2**31 - 1, -1, -2])


def pointer():
    known = made["void"][-4:]
    return usually(known, [*anything(), HOST_PAGE, HOST_PAGE, known[-1] + 3])


def anything():
    return [0, 8, 0xDEAD0000, -1, *(rng.choice(each) for each in list(made.values()))]


def argument(kind, name):
    letter, base = letter_of(kind), plain(kind)
    if base in CALLBACKS and "*" not in kind:
        return usually([DOES_NOTHING], [0])
    if letter.isupper():
        return usually([array([])], [0])
    if name == "path":  # of a file to write
        return usually([array(os.devnull.encode(), ctypes.c_char)], [0, array([])])
    if letter == "s" or name == "pkgName":
        return usually([array(rng.choice(TEXTS), ctypes.c_char)], [0])
    if name == "value" and base in ("aclTensor", "aclScalar"):
        return usually([array(rng.choice(made[base] + anything()) for _ in range(3))], [0])
    if base in STRUCTS or base == "char":
        return usually([array([]), array([small() for _ in range(8)], ctypes.c_int32)], [0])
    if "*" in kind and (name == "value" or base == "int64_t"):
        numbers = [usually([2, 2, 2, 1, 0], [-2, 3, 2**31, *HUGE]) for _ in range(4)]
        return usually([array(numbers), *[0] * (name == "stride")], [0])
    if base == "void":
        return rng.choice([pointer(), HOST_PAGE]) if name == "ptr" else pointer()
    if base.startswith(("acl", "rt")) and (TYPES[base], kind.count("*")) in (("p", 0), ("", 1)):
        return usually(made[base][-3:], anything())
    if "*" in kind:
        return usually([array([])], [0])
    if name.endswith(("Num", "Index", "index")):
        return usually([0, 1, 2, 2], [4, 64, 65, 2**40])
    if letter == "p":
        return usually([0, 1, 64] if base == "uint64_t" and name == "size" else [64, 1 << 16], HUGE)
    return small()


def weight(name):
    if name not in IMPLEMENTED and name not in OPERATORS:
        return 0
    if FOCUS and re.search(FOCUS, name):
        return 20 if re.search("Destroy|Abort|Stop|Failure|UnSub", name) else 120
    if name.startswith("aclnn") or name in ("aclCreateTensor", "aclrtSetDevice", "aclrtMalloc"):
        return 12
    return 1 if any(word in name for word in ("Destroy", "Reset", "Free", "Context")) else 3


def call(prototype, function, fit=None):
    """Whether it succeeds."""
    words = [argument(*parameter) for parameter in prototype.parameters]
    sureness = 0.99 if fit else 0.93  # as a graph takes many calls
    if not fit:
        fit = fitting(prototype.name, rng, made, array, HOST_PAGE)
        fit |= fitting_signals(prototype.name, rng, made, array, THREAD)
    for index, (_, name) in enumerate(prototype.parameters):
        if name in fit and rng.random() < sureness:
            words[index] = fit[name]
        elif words[index] == 1 << 16 and alive and re.search("num|count|cnt|len", name, re.I):
            words[index] = 256  # The runtime cannot tell that an array is shorter than it is told.
    if prototype.name == "aclrtProcessReport":  # which waits for as long as it is told to
        words[0] = min(words[0], 1)
    is_status = letter_of(prototype.result) == "e"
    function.restype = ctypes.c_int if is_status else ctypes.c_uint64
    types = [FLOATING.get(kind.strip(), ctypes.c_uint64) for kind, _ in prototype.parameters]
    arguments = [c_type(word) for c_type, word in zip(types, words, strict=True)]
    print(prototype.name, *words, flush=True)  # so that a crash has a culprit
    result = other.call(function, *arguments) if other else function(*arguments)
    if not is_status:
        is_handle = "*" in prototype.result or prototype.result == "aclrtAllocatorDesc"
        if result and is_handle and "char" not in prototype.result:
            made[plain(prototype.result)].append(result)
        return True
    is_expected = result in EXPECTED or prototype.name == "aclDestroyAclOpExecutor"
    is_expected |= prototype.result == "HcclResult" and result <= 5
    assert is_expected, (prototype.name, words, result, get_recent_err_msg())
    for (kind, name), word in zip(prototype.parameters, words, strict=True):
        is_handle = letter_of(kind) == "P" and plain(kind) not in ("size_t", "uint64_t")
        if result == 0 and is_handle and word and name not in fit:
            made[plain(kind)].append(ctypes.c_uint64.from_address(word).value)
            if name in ("virPtr", "devPtr"):
                made[name].append(made["void"][-1])
    return result == 0


chosen = rng.choices(FUNCTIONS, [weight(each.name) for each, _ in FUNCTIONS], k=calls) + FUNCTIONS
rng.shuffle(chosen)
BY_NAME = {each.name: (each, function) for each, function in FUNCTIONS}
outcomes, steps = set(), iter([])
for index, (prototype, function) in enumerate(chosen):
    alive.clear()
    outcomes.add((prototype.name, call(prototype, function)))
    if index % 200 == 0:
        steps = rng.choice([captured, built])(rng, made, array)
    for name, fit in itertools.islice(steps, rng.randrange(8)):
        outcomes.add((name, call(*BY_NAME[name], fit)))
succeeded, failed = ({name for name, ok in outcomes if ok == wanted} for wanted in (True, False))
print("never succeeded:", *sorted(IMPLEMENTED.keys() - succeeded))
assert succeeded | failed >= IMPLEMENTED.keys()
can_succeed = sum(not text.startswith(NOT_SIMULATED) for text in IMPLEMENTED.values())
if FOCUS:
    focused = {name for name in IMPLEMENTED if re.search(FOCUS, name)}
    assert len(succeeded & focused) > 0.85 * len(focused)
else:
    assert len(succeeded) > 0.85 * can_succeed and len(failed) > 0.5 * len(IMPLEMENTED)
print("done")
