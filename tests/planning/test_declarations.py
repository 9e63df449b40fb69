"""What a declaration can say, shown on operators that exist only here."""

import math
import re
import struct
from functools import partial

import numpy as np
import pytest
from generate import runtime_headers
from generator import exports, headers, manual, python_api
from support import ROOT, refused, take, ulps

import aclsim
from aclsim._base.dtypes import DataType
from aclsim._kernels.runtime.binding import MOST_LISTED, cached_keys
from aclsim._ops.pointwise import activations
from aclsim._ops.reduction import extremes
from aclsim._planning import calls, functions, schema, tracing
from aclsim._planning.declarations import DECLARED, operator, pointwise
from aclsim._planning.reductions import total
from aclsim._planning.tables import FLOATS, INTS, NUMBERS, BySoc
from aclsim._runtime.buffer import region_of
from aclsim._runtime.stream import stream_or_default
from aclsim._tensor.arguments import sorter_of

from ops.sweep.reference import Reference

MANY = ", ".join(f"Tensor t{index}, Scalar s{index}" for index in range(15))


@pytest.fixture
def declare():
    """Declares an operator for one test, and returns a function that runs it."""
    before = dict(DECLARED)

    def declared(decorator, body):
        decorator(body)
        made = next(each for name, each in DECLARED.items() if name not in before)

        def run(*arguments):
            call = calls.plans_of(made).prepare(*sorter_of(made).sort(arguments))
            size = call.plan.workspace
            call.launch(made.name, region_of(aclsim.malloc(size)), size, stream_or_default(None))
            return size

        run.operator = made
        return run

    yield declared
    for name in DECLARED.keys() - before.keys():
        del DECLARED[name]


@pytest.fixture
def plans_made(monkeypatch):
    made, plan = [], tracing.plan
    monkeypatch.setattr(tracing, "plan", lambda *call: made.append(call) or plan(*call))
    return made


def floats(*values):
    return aclsim.asarray(values, "float32")


def test_thirty_arguments(declare):
    names = ", ".join(f"t{index}, s{index}" for index in range(15))
    terms = " + ".join(f"t{index} * s{index}" for index in range(15))
    run = declare(pointwise(f"Mix({MANY}) -> out", dtypes=FLOATS), eval(f"lambda {names}: {terms}"))
    out = aclsim.empty(2)
    run(*[each for index in range(15) for each in (floats(index, 1), index)], out)
    assert out.tolist() == [sum(index**2 for index in range(15)), sum(range(15))]


def test_every_type_reaches_the_body(declare):
    seen = []

    def body(self, absent, sizes, flags, weights, small, name, wide, single):
        seen.extend([absent, sizes, flags, [each.value for each in weights], small, name])
        return self * wide + single

    text = (
        "Kinds(Tensor self, Tensor? absent, IntArray sizes, BoolArray flags, FloatArray weights, "
        "int8_t small, string name, double wide, float single) -> out"
    )
    run = declare(operator(text, dtypes=NUMBERS), body)
    out = aclsim.empty(1, "float64")
    run(floats(1), None, np.array([3, 4]), [True, 0], [0.5], -128, "x", 0.1, 0.1, out)
    assert seen == [None, (3, 4), (True, False), [0.5], -128, "x"]
    assert out.item() == 0.1 + float(np.float32(0.1))
    with refused(161002, "kinds: small is 128", "-128 to 127"):
        run(floats(1), None, [], [], [], 128, "x", 0.1, 0.1, out)
    with refused(161002, "kinds: name is 5", "Pass a string"):
        run(floats(1), None, [], [], [], 1, 5, 0.1, 0.1, out)
    with refused(161002, "single is 1e+300", "too large"):
        run(floats(1), None, [], [], [], 1, "x", 0.1, 1e300, out)


def test_a_scalar_keeps_its_dtype_and_its_value_is_launch_data(declare, plans_made):
    dtypes = []

    def body(self, by):
        dtypes.append(by.dtype)
        return self * by

    run = declare(operator("Times(Tensor self, Scalar by) -> out", dtypes=NUMBERS), body)
    x, out = floats(1), aclsim.empty(1)
    for value in (0.0, -0.0, 2.5, 1, 7, True, np.float16(3), np.float16(-0.0)):
        run(x, value, out)
        assert struct.pack("d", out.item()) == struct.pack("d", value)
    assert dtypes == [DataType.DOUBLE, DataType.INT64, DataType.BOOL, DataType.FLOAT16]
    assert len(plans_made) == 4


def test_a_queued_launch_keeps_its_own_scalar(declare, held):
    run = declare(
        pointwise("Times(Tensor self, Scalar by) -> out", dtypes=FLOATS), lambda self, by: self * by
    )
    x, outputs = floats(1), [aclsim.empty(1) for _ in range(50)]
    for value, out in enumerate(outputs):
        run(x, value, out)
    assert [out.item() for out in outputs] == list(range(50))


def test_the_cache_is_bounded_and_keeps_what_is_in_use(declare, plans_made):
    schema = "Numbered(Tensor self, int64_t number) -> out"
    run = declare(operator(schema, dtypes=FLOATS), lambda self: self)
    x, out, count = floats(1), aclsim.empty(1), 4200
    for number in range(count):
        run(x, number, out)
        if number % 1000 == 0:
            run(x, 0, out)
    assert len(plans_made) == count and cached_keys() <= 4096
    run(x, 1, out)
    assert len(plans_made) == count + 1


def test_a_question_about_a_scalar_chooses_between_plans(declare, plans_made):
    def body(check, self, by):
        if check.value_is(by, "<", 0):
            raise check.bad_value(f"by is {check.value(by)}. Use 0 or more.")
        return self if check.value_is(by, "==", 1) else self * by + 100

    run = declare(pointwise("Times(Tensor self, Scalar by) -> out", dtypes=FLOATS), body)
    x, out, results = floats(3), aclsim.empty(1), []
    for value in (1.0, 2.0, 1.0, 4.0):
        run(x, value, out)
        results.append(out.item())
    assert (results, len(plans_made)) == ([3, 106, 3, 112], 2)
    with refused(161002, "times: by is -0.5"):
        run(x, -0.5, out)


def test_a_complex_scalar_is_not_its_real_part(declare):
    run = declare(
        pointwise("Times(Tensor self, Scalar by) -> out", dtypes=NUMBERS),
        lambda check, self, by: self if check.value_is(by, "==", 1) else self * by,
    )
    x, out = aclsim.asarray([3j]), aclsim.empty(1, "complex128")
    for value in (1 + 0j, 1 + 2j, 1 + 0j):
        run(x, value, out)
        assert out.item() == 3j * value


def test_a_long_list_reuses_its_workspace(declare):
    run = declare(
        pointwise("Many(TensorList xs) -> out", dtypes=FLOATS), lambda xs: sum(xs[1:], xs[0])
    )
    rows, out = aclsim.asarray(np.ones((MOST_LISTED + 1, 256), "f4")), aclsim.empty(256)
    assert run(list(rows)[1:], out) <= 2 * out.nbytes + 64
    assert out.tolist() == [MOST_LISTED] * 256
    with refused(161002, "xs has 4097 entries"):
        run(list(rows), out)


def test_an_optional_output_and_a_composite(declare):
    def body(x):
        mean = total(x, [1], DataType.FLOAT) / x.shape[1]
        return x - mean, mean

    run = declare(operator("Centre(Tensor x) -> (y, mean?)", dtypes=FLOATS), body)
    x, mean = aclsim.asarray([[1, 3], [10, 20]], "float32"), aclsim.empty((2, 1))
    run(x, x, mean)
    assert (x.tolist(), mean.tolist()) == ([[-1, 1], [-5, 5]], [[2], [15]])
    run(x, y := aclsim.empty((2, 2)), None)
    assert y.tolist() == x.tolist()


def test_an_operand_changed_in_place_is_checked_against_the_others(declare, found):
    run = declare(
        pointwise("Bump(Tensor! selfRef, Tensor by)", dtypes=FLOATS),
        lambda self_ref, by: self_ref + by,
    )
    x = aclsim.asarray(np.arange(5000, dtype="f4"))
    run(x[1:], x[:-1])
    assert take(found) == ["overlapping-output"]
    assert x.tolist() == [0, *range(1, 9999, 2)]
    run(x, x)
    assert x[-1].item() == 2 * 9997


def test_a_fill_does_not_read_what_it_replaces(declare):
    run = declare(
        pointwise("Pi(Tensor! selfRef)", dtypes=FLOATS),
        lambda: functions.constant(math.pi, DataType.FLOAT),
    )
    run(x := aclsim.empty(3))
    assert x.tolist() == [np.float32(math.pi)] * 3


def test_a_table_by_family(declare):
    table = BySoc(FLOATS, a2=FLOATS | INTS)
    run = declare(pointwise("Same(Tensor self) -> out", dtypes=table), lambda self: self)
    x = aclsim.asarray([1], "int32")
    for soc in ("Ascend910B3", "Ascend910_9391"):
        with aclsim.configure(soc=soc):
            run(x, x)
    with aclsim.configure(soc="Ascend310P3"), refused(161002, "x is int32", "Atlas A2 or Atlas A3"):
        run(x, x)
    assert "910, 310P, 310B: no integers" in manual.page([run.operator]).replace("\n", "")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Bad(Tensor self, long n) -> out", "'long n'"),
        ("Bad(Tensor self, double? n) -> out", "a double cannot take"),
        ("Bad(Tensor self)", "writes nothing"),
        ("Bad Tensor self", "Write it as"),
    ],
)
def test_a_bad_schema_is_refused(text, words):
    with pytest.raises(ValueError, match=words):
        schema.parse(text)


def test_an_unknown_c_type_stops_the_generator():
    with pytest.raises(ValueError, match="'long'"):
        exports.files({"acl/acl.h": "ACL_FUNC_VISIBILITY aclError aclOdd(long count);"})


def test_each_door_is_generated_from_the_schema(declare):
    text = "OddOne(Tensor self, double eps, int8_t mode, string name, Scalar? by) -> const out"
    made = declare(operator(text, dtypes=FLOATS), lambda self: self).operator
    header = headers.files([made])["aclnn_odd_one.h"]
    assert (
        "const aclTensor *self, double eps, int8_t mode, const char *name, const aclScalar *by, "
        "const aclTensor *out, uint64_t *workspaceSize"
    ) in " ".join(header.split())
    sources = exports.files(runtime_headers() | {"aclnnop/odd.h": header})
    assert '"epdcsppPP"' in sources["aclnnop.c"]
    assert (
        "(x: Tensor, eps: float, mode: int, name: str, by: Number | None, out: Tensor)"
        in (python_api.files([made])["aclnn.pyi"])
    )


@pytest.mark.parametrize(
    ("place", "module", "attributes"), [(0, activations, ()), (2, extremes, (1, True))]
)
def test_the_manual_s_new_operators_take_a_few_lines(declare, place, module, attributes):
    def declaring(decorator):
        return lambda *arguments, **keywords: partial(declare, decorator(*arguments, **keywords))

    page = (ROOT / "docs" / "architecture.md").read_text()
    declaration, row = re.findall(r"```py\n(.*?)```", page, re.S)[place : place + 2]
    assert len((declaration + row).splitlines()) <= 15
    names = {**vars(module), "pointwise": declaring(pointwise), "operator": declaring(operator)}
    exec(declaration, names)
    ((name, reference),) = eval(f"{{{row}}}", {"Reference": Reference, "np": np}).items()
    x = np.linspace(-30, 30, 1001, dtype="f4").reshape(7, -1)
    exact = reference.function(x.astype("d"), *attributes)
    names[schema.snake_case(name)](aclsim.asarray(x), *attributes, out := aclsim.empty(exact.shape))
    assert ulps(out.numpy(), exact) <= reference.ulp
