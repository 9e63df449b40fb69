"""Trains a Gaussian mixture on log1p-scaled counts twice: with PyTorch alone, and offloaded."""

import math

import torch

import aclsim

KINDS, GENES = 3, 4


class Mixture(torch.nn.Module):
    def __init__(self, means):
        super().__init__()
        self.means = torch.nn.Parameter(means.clone())
        self.factors = torch.nn.Parameter(torch.eye(GENES).repeat(KINDS, 1, 1))
        self.weights = torch.nn.Parameter(torch.zeros(KINDS))

    def forward(self, counts):
        """The mean negative log-likelihood."""
        whitened = (torch.log1p(counts) - self.means[:, None]) @ self.factors
        volumes = torch.logdet(self.factors @ self.factors.mT) - GENES * math.log(2 * math.pi)
        each = 0.5 * (volumes[:, None] - whitened.square().sum(-1))
        return -torch.logsumexp(each + self.weights.log_softmax(0)[:, None], 0).sum() / len(counts)


def train(counts):
    model = Mixture(counts[:KINDS].log1p())
    optimizer = torch.optim.Adam(model.parameters(), lr=0.05)
    for _ in range(200):
        optimizer.zero_grad()
        loss = model(counts)
        loss.backward()
        optimizer.step()
    return loss.item()


torch.manual_seed(0)
counts = torch.poisson((torch.randn(KINDS, GENES) * 0.7 + 3).exp().repeat(500, 1))
alone = train(counts)
with aclsim.torch.offload() as report:
    offloaded = train(counts)

print(f"loss with PyTorch alone {alone:.5f}, with aclsim {offloaded:.5f}")
print(dict(report.offloaded))
assert abs(alone - offloaded) < 1e-3
