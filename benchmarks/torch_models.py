"""Our three trained models at their defaults, in PyTorch Geometric: torch_models.py METHOD EPOCHS FOLDER

They get a CSR adjacency that is normalised once, fused Adam and a warm-up. DP-GCN also gets our two shortcuts: W1
learns from moments, and W2 is folded into the first layer.
"""

import json
import math
import sys
import time
import warnings
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import torch
from arrays import TRAIN, VALIDATION, Arrays, read_arrays
from torch import Tensor, nn
from torch.nn import functional

# PyTorch Geometric 2.8 scripts its pooling layers on import, which recent PyTorch has dropped. We use none of them.
vars(torch.jit).setdefault("script", lambda unchanged: unchanged)

from torch_geometric.nn import GCNConv  # noqa: E402
from torch_geometric.nn.conv.gcn_conv import gcn_norm  # noqa: E402
from torch_geometric.utils import spmm, to_torch_csr_tensor  # noqa: E402

BATCH = 512


class Graph:
    def __init__(self, arrays: Arrays) -> None:
        self.x, self.edges = torch.from_numpy(arrays.features), torch.from_numpy(arrays.edges)
        self.task, self.sensitive = torch.from_numpy(arrays.task), torch.from_numpy(arrays.sensitive)
        self.train, self.validation = (torch.from_numpy(arrays.rows(part)) for part in (TRAIN, VALIDATION))
        self.disclosed = torch.from_numpy(np.flatnonzero(arrays.disclosed))
        self.nodes, self.width = self.x.shape
        self.classes = int(self.task.max()) + 1
        self.both_ways = torch.cat([self.edges, self.edges.flip(0)], 1)
        self.spread = to_torch_csr_tensor(*gcn_norm(self.both_ways, num_nodes=self.nodes), size=self.nodes)

    def task_loss(self, logits: Tensor, rows: Tensor) -> Tensor:
        return functional.cross_entropy(logits[rows], self.task[rows])


def adam(parameters: Iterable[Tensor], rate: float, decay: float = 0) -> torch.optim.Optimizer:
    return torch.optim.Adam(parameters, lr=rate, weight_decay=decay, fused=True)


def step(optimiser: torch.optim.Optimizer, loss: Tensor) -> None:
    optimiser.zero_grad()
    torch.autograd.backward(loss)
    optimiser.step()


def settle(optimiser: torch.optim.Optimizer, epoch: int, epochs: int) -> None:
    optimiser.param_groups[0]["lr"] = optimiser.defaults["lr"] * (1 + math.cos(math.pi * epoch / epochs)) / 2


def standardised(x: Tensor) -> Tensor:
    return (x - x.mean(0)) / x.std(0).clamp(min=1e-12)


def train_gcn(graph: Graph, epochs: int) -> Tensor:
    first, second = GCNConv(graph.width, 32, normalize=False), GCNConv(32, graph.classes, normalize=False)
    optimiser = adam([*first.parameters(), *second.parameters()], 0.01, 1e-5)

    def logits(training: bool) -> Tensor:
        hidden = functional.dropout(first(graph.x, graph.spread).relu(), 0.5, training)
        output: Tensor = second(hidden, graph.spread)
        return output

    best, least = torch.empty(0), math.inf
    for epoch in range(epochs):
        step(optimiser, graph.task_loss(logits(True), graph.train))
        if (epochs - 1 - epoch) % 5 == 0:
            with torch.no_grad():
                found = logits(False)
            if (loss := float(graph.task_loss(found, graph.validation))) < least:
                best, least = found, loss
    return best


def train_dp_gcn(graph: Graph, epochs: int) -> Tensor:
    variances, axes = torch.linalg.eigh(graph.x.T.cov().double())
    kept = torch.nonzero(variances > 1e-6 * variances[-1])[-256:, 0]
    x = graph.x @ (axes[:, kept] / variances[kept].sqrt()).float()
    known, secret = x[graph.disclosed], standardised(graph.sensitive[graph.disclosed, None].float())
    gram, cross = known.T.cov(), (known - known.mean(0)).T @ secret / len(known)
    identity = torch.eye(x.shape[1])
    w1, w2 = nn.Parameter(torch.zeros(x.shape[1], 1)), nn.Parameter(identity.clone())
    first, second = nn.Linear(x.shape[1], 32), GCNConv(32, graph.classes, normalize=False)
    steps = adam([w1], 0.02), adam([w2], 0.02), adam([*first.parameters(), *second.parameters()], 0.01, 1e-5)

    def logits(training: bool) -> Tensor:
        hidden = (spmm(graph.spread, x @ (w2 @ first.weight.T)) + first.bias).relu()
        output: Tensor = second(functional.dropout(hidden, 0.5, training), graph.spread)
        return output

    for epoch in range(epochs):
        for optimiser in steps:
            settle(optimiser, epoch, epochs)
        for _ in range(3):
            step(steps[0], (w1 * (gram @ w1 - 2 * cross)).sum() + 5 * (w2.detach().T @ w1).square().sum())
        steps[2].zero_grad()
        penalty = 5 * (w1.detach().T @ w2).square().sum() + 0.02 * (w2 - identity).square().sum()
        step(steps[1], graph.task_loss(logits(True), graph.train) + penalty)
        steps[2].step()
    return logits(False)


def first_stage(graph: Graph, mu: float = 100) -> Tensor:
    """Jacobi's iteration, which needs few steps while mu is well above the degrees."""
    links = to_torch_csr_tensor(graph.both_ways, size=graph.nodes)
    diagonal = mu + torch.bincount(graph.both_ways[0], minlength=graph.nodes)[:, None]
    vectors = graph.x
    for _ in range(6):
        vectors = (mu * graph.x + spmm(links, vectors)) / diagonal
    return vectors


def train_phine(graph: Graph, epochs: int) -> Tensor:
    inputs = standardised(spmm(graph.spread, first_stage(graph)))
    shown = torch.zeros(graph.nodes, 2)
    classes = functional.one_hot(graph.sensitive[graph.disclosed], 2).float()
    shares = classes.mean(0)
    shown[graph.disclosed] = classes - shares
    first, second = nn.Linear(graph.width, 64), GCNConv(64, 16, normalize=False, bias=False)
    expand, head = nn.Linear(18, 64, bias=False), nn.Linear(64, graph.classes)
    link_bias = nn.Parameter(torch.zeros(1))
    attacker = nn.Sequential(nn.Linear(16, 64), nn.ReLU(), nn.Linear(64, 2))
    critic = nn.Sequential(nn.Linear(16, 32), nn.ReLU(), nn.Linear(32, 2))
    # Glorot's start, as ours has.
    for layer in nn.ModuleList([first, second, expand, head, attacker, critic]).parameters():
        nn.init.normal_(layer, 0, math.sqrt(2 / sum(layer.shape)) if layer.dim() == 2 else 0)
    encoder_steps = adam([*nn.ModuleList([first, second, expand, head]).parameters(), link_bias], 0.003)
    attacker_steps, critic_steps = adam(attacker.parameters(), 0.005, 1e-4), adam(critic.parameters(), 0.005, 1e-4)
    links = min(graph.edges.shape[1], max(8192, graph.nodes))
    signs, from_prior = 1 - 2 * (torch.arange(2 * links) // links), torch.arange(2 * BATCH) // BATCH
    for epoch in range(epochs):
        codes = second(first(inputs).relu(), graph.spread) + 0.2 * torch.randn(graph.nodes, 16)
        fixed = codes.detach()
        for _ in range(10):
            batch = graph.disclosed[torch.randint(len(graph.disclosed), (min(BATCH, len(graph.disclosed)),))]
            step(attacker_steps, functional.cross_entropy(attacker(fixed[batch]), graph.sensitive[batch]))
        both = torch.cat([fixed[torch.randint(graph.nodes, (BATCH,))], torch.randn(BATCH, 16)])
        step(critic_steps, functional.cross_entropy(critic(both), from_prior))

        decoded = expand(torch.cat([codes, shown], 1))
        linked = graph.edges[:, torch.randint(graph.edges.shape[1], (links,))]
        left, right = torch.cat([linked, torch.randint(graph.nodes, (2, links))], 1)
        margins = signs * ((decoded.index_select(0, left) * decoded.index_select(0, right)).sum(1) + link_bias)
        settle(encoder_steps, epoch, epochs)
        step(
            encoder_steps,
            functional.softplus(-margins).mean()
            + functional.cross_entropy(head(decoded[graph.train]), graph.task[graph.train])
            - (attacker(codes[graph.disclosed]).log_softmax(1) @ shares).mean()
            - 0.1 * critic(codes).log_softmax(1)[:, 1].mean(),
        )
    release: Tensor = codes @ expand.weight[:, :16].T
    return release


def main() -> None:
    warnings.simplefilter("ignore", UserWarning)
    train = {"gcn": train_gcn, "dp-gcn": train_dp_gcn, "phine": train_phine}[sys.argv[1]]
    folder = Path(sys.argv[3])
    graph = Graph(read_arrays(folder))
    train(graph, 2)
    times = []
    for _ in range(3 if graph.nodes < 2000 else 1):
        torch.manual_seed(0)
        start = time.perf_counter()
        output = train(graph, int(sys.argv[2]))
        times.append(time.perf_counter() - start)
    output.detach().numpy().tofile(folder / "peer")
    print(json.dumps({"seconds": min(times)}))


if __name__ == "__main__":
    main()
