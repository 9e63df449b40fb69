import sys
import warnings

import pytest
from support import ROOT, run

import aclsim

torch = pytest.importorskip("torch")

OPINFO_NAMES = ["sum", "log1p", "logdet", "linalg.slogdet"]
REAL = {torch.float16, torch.bfloat16, torch.float32, torch.float64}
COMPLEX = {torch.complex64, torch.complex128}
WHOLE = {torch.bool, torch.uint8, torch.int8, torch.int16, torch.int32, torch.int64}


@pytest.fixture(scope="module")
def op_db():
    pytest.importorskip("expecttest")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        from torch.testing._internal.common_methods_invocations import op_db
    return op_db


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", OPINFO_NAMES)
def test_pytorch_s_own_samples(name, op_db, capsys):
    (info,) = [op for op in op_db if op.name == name and not op.variant_test_name]
    dtypes = info.supported_dtypes("cpu") & (REAL | WHOLE | (set() if name == "log1p" else COMPLEX))
    offloaded, reasons = 0, []
    for dtype in sorted(dtypes, key=str):
        in_place = info.inplace_variant if dtype in REAL else None
        forms = filter(None, [info.op, info.method_variant, in_place])
        for form, sample in ((f, s) for f in forms for s in info.reference_inputs("cpu", dtype)):
            for case in (sample, sample.noncontiguous()):
                x = case.input
                if form is in_place and 0 in x.stride():
                    continue
                expected = form(x.clone(), *case.args, **case.kwargs)
                ours = x.clone() if form is in_place else x
                with aclsim.torch.offload() as report:
                    result = form(ours, *case.args, **case.kwargs)
                loose = (
                    {"rtol": 1e-4, "atol": 1e-4} if dtype in (torch.float32, torch.cfloat) else {}
                )
                torch.testing.assert_close(result, expected, equal_nan=True, **loose)
                assert type(result) is type(expected)
                offloaded += report.offloaded.total()
                reasons += [why for _, why in report.kept]
    with capsys.disabled():
        print(f"\n{name}: {len(dtypes)} dtypes, {offloaded} calls offloaded, {len(reasons)} kept")
    assert offloaded > 50 and all("x is empty" in why for why in reasons), set(reasons)


FUNCTIONS = {
    "sum": lambda x: x.sum(),
    "sum of axes": lambda x: torch.sum(x, axis=(0, -1), keepdims=True),
    "log1p": lambda x: torch.log1p(x.abs()),
    "log1p_": lambda x: x.abs().clone()[1:].log1p_(),
    "logdet": lambda x: (x @ x.mH).logdet(),
    "slogdet": lambda x: tuple(torch.linalg.slogdet(x)),
}


@pytest.mark.parametrize("dtype", [torch.float64, torch.complex128])
@pytest.mark.parametrize("name", FUNCTIONS)
def test_gradients(name, dtype):
    torch.manual_seed(0)
    x = torch.randn(2, 3, 3, dtype=dtype, requires_grad=True)

    def offloaded(x):
        with aclsim.torch.offload() as report:
            result = FUNCTIONS[name](x)
        assert list(report.offloaded) == [name.split()[0]]
        return result

    assert torch.autograd.gradcheck(offloaded, x) and torch.autograd.gradgradcheck(offloaded, x)


def test_in_place_keeps_pytorch_s_checks():
    leaf, constant = torch.ones(3, requires_grad=True), torch.ones(3)
    with aclsim.torch.offload() as report:
        with pytest.raises(RuntimeError, match="leaf Variable"):
            leaf.log1p_()
        assert leaf.tolist() == [1, 1, 1]
        for result, changed in [(leaf * constant, constant), (leaf.exp(),) * 2]:
            changed.log1p_()
            with pytest.raises(RuntimeError, match="modified by an inplace operation"):
                result.backward(torch.ones(3))
    assert report.offloaded == {"log1p_": 2}


def test_a_large_result_is_an_ordinary_tensor():
    x = torch.rand(3000, 3000).T.requires_grad_()
    with aclsim.torch.offload():
        result = x.log1p()
    torch.testing.assert_close(result, x.log1p(), check_stride=True)
    result.mul_(2).sum().backward()
    torch.testing.assert_close(x.grad, 2 / (1 + x.detach()))


def test_the_rest_stays_with_pytorch_and_the_report_says_why():
    x, z = torch.ones(2, 2), torch.ones(2, dtype=torch.cfloat)
    with aclsim.configure(soc="Ascend910A"), aclsim.torch.offload() as report:
        assert x.bfloat16().sum() == 4 and z.log1p().is_complex()
        assert x.to_sparse().sum() == 4 and x.to("meta").sum().is_meta
        assert torch.sum(x, 0, out=torch.empty(0)).tolist() == [2, 2]
        with pytest.raises(IndexError):
            x.sum(5)
        with pytest.raises(RuntimeError, match="single memory location"):
            x[0, 0].expand(3).log1p_()
    assert not report.offloaded
    for words in ["Ascend910A lacks", "strided", "x is complex64", "out=", "no such operator"]:
        assert words in str(report)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_the_compile_backend():
    def model(x):
        return torch.log1p(x.square()).sum(1).sin().sum() + torch.logdet(x @ x.T) + x.slogdet()[1]

    x = torch.randn(4, 4, dtype=torch.float64, requires_grad=True)
    before = aclsim.torch.compile_report.offloaded.copy()
    results = [function(x) for function in (model, torch.compile(model, backend="aclsim"))]
    torch.testing.assert_close(*results)
    torch.testing.assert_close(*(torch.autograd.grad(result, x) for result in results))
    counts = aclsim.torch.compile_report.offloaded - before
    assert counts == {"log1p": 1, "sum": 2, "logdet": 1, "slogdet": 1}


@pytest.mark.parametrize("dtype", sorted(REAL | COMPLEX | WHOLE, key=str), ids=str)
def test_dlpack_both_ways(dtype):
    theirs = torch.arange(24).reshape(4, 6).to(dtype).T[::2]
    back = torch.from_dlpack(aclsim.from_dlpack(theirs))
    assert (back.data_ptr(), back.stride(), back.dtype) == (theirs.data_ptr(), (2, 6), dtype)


def test_dlpack_import_can_be_written_and_refuses_lazy_views():
    theirs = torch.ones(2)
    aclsim.log1p_(aclsim.from_dlpack(theirs))
    aclsim.synchronize()
    torch.testing.assert_close(theirs, torch.ones(2).log1p())
    for lazy in (torch.ones(2, dtype=torch.cfloat).conj().imag, torch.ones(2, requires_grad=True)):
        with pytest.raises(BufferError):
            aclsim.from_dlpack(lazy)


def test_the_example_trains_to_the_same_loss():
    done = run([sys.executable, ROOT / "examples" / "gaussian_mixture.py"])
    assert done.returncode == 0 and "'logdet': 200" in done.stdout, done.stderr
