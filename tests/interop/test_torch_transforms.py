"""Whatever PyTorch does with a function gives the same result inside `offload()` as outside."""

import threading

import pytest
from support import refused

import aclsim

torch = pytest.importorskip("torch")
forward_ad, func = torch.autograd.forward_ad, torch.func
pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::FutureWarning")

FUNCTIONS = {
    "sum": lambda a: a.sum(-1, keepdim=True) * a,
    "log1p": lambda a: torch.special.log1p(a) * a,
    "log1p_": lambda a: (2 * a).log1p_() + a.sin(),
    "logdet": lambda a: torch.logdet(a) + a.sin(),
    "slogdet": lambda a: torch.mul(*torch.linalg.slogdet(a.mT)) + a.sin(),
}


class Model(torch.nn.Module):
    def __init__(self, function):
        super().__init__()
        self.function = function

    def forward(self, a):
        return self.function(a)


def gradient(f, x):
    x = x.clone().requires_grad_()
    f(x).backward(x.detach())
    return x.grad


def checkpointed(**options):
    from torch.utils.checkpoint import checkpoint

    return lambda f, x: gradient(lambda a: checkpoint(f, a, **options), x)


def selective_contexts():
    from torch.utils.checkpoint import create_selective_checkpoint_contexts

    return create_selective_checkpoint_contexts([torch.ops.aten.sum.dim_IntList])


def tangent(f, x):
    with forward_ad.dual_level():
        return tuple(forward_ad.unpack_dual(f(forward_ad.make_dual(x, x.cos()))))


def traced(**options):
    from torch.fx.experimental.proxy_tensor import make_fx

    return lambda f, x: make_fx(f, **options)(x)(2 * x)


def fake_shape(f, x):
    from torch._subclasses import FakeTensorMode

    with FakeTensorMode(allow_non_fake_inputs=True):
        return f(x).shape, f(torch.ones(2, 2)).shape


def compiled(backend):
    def use(f, x):
        torch.compiler.reset()
        return gradient(torch.compile(f, backend=backend, fullgraph=True), x)

    return use


ON_THE_DEVICE = {
    "backward": gradient,
    "checkpoint": checkpointed(use_reentrant=False),
    "reentrant checkpoint": checkpointed(use_reentrant=True),
    "forward mode": tangent,
    "inference mode": torch.inference_mode()(lambda f, x: f(x)),
    "grad": lambda f, x: func.grad(lambda a: f(a).mean())(x),
    "hessian": lambda f, x: func.hessian(lambda a: f(a).mean())(x),
    "vmap": lambda f, x: torch.vmap(f)(torch.stack([x, 2 * x])),
    "functionalize": lambda f, x: func.functionalize(f)(x),
    "jit.trace": lambda f, x: torch.jit.trace(f, x)(2 * x),
}
ANYWHERE = {
    "selective checkpoint": checkpointed(use_reentrant=False, context_fn=selective_contexts),
    "make_fx": traced(),
    "symbolic make_fx": traced(tracing_mode="symbolic"),
    "make_fx before dispatch": traced(pre_dispatch=True),
    "fake tensors": fake_shape,
    "export": lambda f, x: torch.export.export(Model(f), (x,)).module()(2 * x),
    "compile": compiled("aot_eager"),
    "compile for aclsim": compiled("aclsim"),
}


@pytest.mark.parametrize("use", ON_THE_DEVICE | ANYWHERE)
def test_a_use_gives_pytorch_s_result(use):
    x = torch.tensor([[1, 0.5, 2], [4, 1, 0.25], [0.5, 3, 1]], dtype=torch.float64)  # it pivots
    apply = (ON_THE_DEVICE | ANYWHERE)[use]
    slow = use.startswith(("export", "compile", "symbolic"))
    together = {"all": lambda a: sum(f(a) for f in FUNCTIONS.values())}
    for name, f in (together if slow else FUNCTIONS).items():
        with aclsim.torch.offload() as report:
            result = apply(f, x)
        torch.testing.assert_close(result, apply(f, x), msg=name)
        assert use in ANYWHERE or list(report.offloaded) == [name], str(report)


def test_compiled_code_with_a_break_in_its_graph():
    def f(a):
        torch._dynamo.graph_break()
        return a.log1p().sum().item() + a.sum()

    x = torch.ones(3)
    with aclsim.torch.offload():
        result = torch.compile(f, backend="eager")(x)
    torch.testing.assert_close(result, f(x))


@pytest.mark.parametrize(
    ("f", "x", "expected"),
    [
        (lambda x: x.logdet(), [[[2.0]], [[-4.0]]], [0.5, 0]),
        (lambda x: x.slogdet().sign + x.sum(), [[0.0]], [1]),
    ],
)
def test_gradients_where_the_logarithm_is_not_finite(f, x, expected):
    x = torch.tensor(x, requires_grad=True)
    with aclsim.torch.offload() as report:
        f(x).sum().backward()
    assert x.grad.flatten().tolist() == expected and len(report.offloaded) == 2


@pytest.mark.parametrize("dtype", [torch.float32, torch.complex128], ids=str)
@pytest.mark.parametrize("shape", [(0, 3, 3), (2, 0, 0), (19, 5, 5), (2, 70, 70)], ids=str)
def test_the_device_s_factors_give_pytorch_s_derivatives(shape, dtype):
    torch.manual_seed(0)
    x = torch.linalg.qr(torch.randn(shape, dtype=dtype)).Q

    def derivatives(a):
        a = a.detach().requires_grad_()
        sign, log = a.slogdet()
        with forward_ad.dual_level():
            dual = forward_ad.make_dual(a.detach(), x.cos()).slogdet().logabsdet
            return torch.autograd.grad((sign.real + log).sum(), a), forward_ad.unpack_dual(dual)

    for view in (x.contiguous(), x.mT.contiguous().mT, x.repeat_interleave(2, -1)[..., ::2]):
        with aclsim.torch.offload() as report:
            found = derivatives(view)
        torch.testing.assert_close(found, derivatives(view), rtol=1e-3, atol=1e-3)
        assert report.offloaded["slogdet"] == 2


def test_a_parameter_sums_to_an_integer():
    with aclsim.torch.offload() as report:
        total = torch.nn.Parameter(torch.ones(3)).sum(dtype=torch.int32)
    assert (total.item(), total.dtype, report.offloaded) == (3, torch.int32, {"sum": 1})


def test_lazy_views_give_their_values():
    z = torch.tensor([1 + 0.5j, 2 + 0.25j])
    with aclsim.torch.offload():
        assert z.conj().sum() == 3 - 0.75j and z.conj().imag.sum() == -0.75
        z.conj().imag.log1p_()
    torch.testing.assert_close(z.imag, -torch.tensor([0.5, 0.75]).log())


def test_a_failure_of_the_device_is_raised_and_leaves_no_mode_on():
    x = torch.ones(3)
    with aclsim.torch.offload() as report:
        with aclsim.configure(fault="launch:1"), refused(507015):
            x.sum()
        assert x.sum() == 3
    assert report.offloaded == {"sum": 1}


def test_threads_keep_their_own_blocks():
    from torch.utils._python_dispatch import is_in_torch_dispatch_mode

    reports = {}

    def work(count):
        with aclsim.torch.offload() as reports[count]:
            for _ in range(count):
                torch.ones(1000).sum()

    threads = [threading.Thread(target=work, args=(count,)) for count in (50, 70, 90)]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    assert all(reports[count].offloaded == {"sum": count} for count in (50, 70, 90))
    assert not is_in_torch_dispatch_mode()
