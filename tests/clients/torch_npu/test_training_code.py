"""What stands around a model."""

from functools import partial

import pytest
import torch
from clients.torch_npu.comparing import assert_agrees, gradients, moved
from manual import blocks, run_commands
from support import ROOT, command
from torch import nn, optim

OPTIMIZERS = {
    "SGD": partial(optim.SGD, lr=0.1),
    "SGD with momentum": partial(optim.SGD, lr=0.1, momentum=0.9, nesterov=True, weight_decay=0.1),
    "Adam": partial(optim.Adam, weight_decay=0.1),
    "AMSGrad": partial(optim.Adam, amsgrad=True),
    "AdamW, a tensor at a time": partial(optim.AdamW, foreach=False),
    "fused AdamW": partial(optim.AdamW, fused=True),
    "RMSprop": optim.RMSprop,
    "centred RMSprop": partial(optim.RMSprop, centered=True, momentum=0.5),
    "Adagrad": optim.Adagrad,
}


@pytest.mark.parametrize("name", OPTIMIZERS)
def test_optimizer(name):
    def trained(model, x):
        optimizer = OPTIMIZERS[name](model.parameters())
        for _ in range(5):
            optimizer.zero_grad()
            model(x).square().sum().backward()
            nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
        return model.state_dict()

    model = nn.Sequential(nn.Linear(6, 9), nn.Tanh(), nn.Linear(9, 2))
    assert_agrees(trained, model, torch.randn(7, 6))


def classes():
    return torch.tensor([0, 4, -100, 2, 2, 1])


def shares():
    return torch.rand(6, 5).softmax(1)


LOSSES = {
    nn.CrossEntropyLoss: classes,
    partial(nn.CrossEntropyLoss, torch.arange(1.0, 6), label_smoothing=0.1): classes,
    partial(nn.CrossEntropyLoss): shares,
    nn.NLLLoss: classes,
    **dict.fromkeys([nn.MSELoss, nn.L1Loss, nn.SmoothL1Loss, nn.KLDivLoss], shares),
    **dict.fromkeys([nn.BCELoss, nn.BCEWithLogitsLoss], shares),
}


@pytest.mark.parametrize("reduction", ["none", "mean", "sum"])
@pytest.mark.parametrize("kind", LOSSES, ids=lambda kind: type(kind()).__name__)
def test_loss(kind, reduction):
    def measured(criterion, x, target):
        loss = criterion(x, target)
        loss.sum().backward()
        return {"loss": loss, "gradient": x.grad}

    assert_agrees(measured, kind(reduction=reduction), shares().requires_grad_(), LOSSES[kind]())


LAYERS = {
    "LSTM": partial(nn.LSTM, 8, 6),
    "LSTM, batch first": partial(nn.LSTM, 8, 6, batch_first=True),
    "encoder": partial(nn.TransformerEncoderLayer, 8, 2, 16, dropout=0.0),
    "encoder, batch first": partial(
        nn.TransformerEncoderLayer, 8, 2, 16, 0.0, "gelu", batch_first=True, norm_first=True
    ),
    "group norm": partial(nn.GroupNorm, 2, 4),
    "RMS norm": partial(nn.RMSNorm, 8, eps=1e-6),
}


@pytest.mark.parametrize("name", LAYERS)
def test_layer(name):
    def passed(layer, x):
        y = layer(x)
        y = y[0] if isinstance(y, tuple) else y
        y.sin().sum().backward()
        return {"y": y, "x": x.grad} | gradients(layer)

    assert_agrees(passed, LAYERS[name](), torch.randn(5, 4, 8, requires_grad=True))


def test_modules_and_random_tensors_are_made_on_the_device():
    with torch.device("npu"):
        spreads = [
            (nn.Linear(100, 100).weight, 0, 0.1 / 3**0.5),
            (nn.Embedding(100, 100).weight, 0, 1),
            (nn.init.trunc_normal_(torch.empty(10_000), std=0.02), 0, 0.02),
            (torch.randn(10_000), 0, 1),
            (torch.rand(10_000), 0.5, 12**-0.5),
            (torch.randint(10, (10_000,)), 4.5, (99 / 12) ** 0.5),
            (torch.bernoulli(torch.full((10_000,), 0.2)), 0.2, 0.4),
        ]
        order = torch.randperm(50)
    for values, mean, deviation in spreads:
        assert values.is_npu
        assert values.float().mean().item() == pytest.approx(mean, abs=deviation / 20)
        assert values.float().std().item() == pytest.approx(deviation, rel=0.05)
    assert sorted(order.tolist()) == list(range(50)) != order.tolist()


def test_indexed_assignment():
    def assigned(x, rows):
        x[0] = 1
        x[1:3, ::2] = x[4, :3].clone()
        x[rows] = x[rows - 1] * 2
        x[rows, rows] += 3
        x[x < 0] = -1
        x[:, [0, 2]] = 7
        x[x > 5] = x[x > 5] / 2
        return x.index_put_((rows // 4,), x[-1].clone(), accumulate=True).cpu()

    start = torch.randn(5, 6), torch.tensor([3, 1])
    assert torch.equal(assigned(*moved(start, "npu")), assigned(*moved(start, "cpu")))


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.int64, torch.bool], ids=str)
@pytest.mark.parametrize("shape", [(), (0,), (2, 3), (50, 50)], ids=str)
def test_printing(shape, dtype):
    def bare(tensor):
        return "".join(str(tensor).split())

    x = (torch.randn(shape) * 9).to(dtype)
    assert bare(x.npu()).replace(",device='npu:0'", "") == bare(x) != bare(x.npu())


def test_assert_close():
    x = torch.randn(4, 5).npu()
    torch.testing.assert_close(x, x * (1 + 2e-7))
    other = x.clone()
    other[2, 3] += 1
    with pytest.raises(AssertionError, match=r"1 / 20.*\n.* at index \(2, 3\)"):
        torch.testing.assert_close(x, other)


def test_the_fine_tuning_example():
    done = command("run", "--sanitize", "error", "python", ROOT / "examples" / "fine_tune.py")
    assert done.returncode == 0 and "aclsim:" not in done.stderr, done.stderr
    assert done.stdout.endswith("3 1 4 1 -> 1 4 1 3\n")


@pytest.mark.full_only
@pytest.mark.parametrize("block", [each for each in blocks("sh").values() if each.needs_torch_npu])
def test_the_manual_s_commands(block, tmp_path):
    run_commands(block, tmp_path)
