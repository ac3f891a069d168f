"""Tests whether its author's optimiser and norms explain DP-GCN's published attack accuracy on German Credit.

The first author's model.py (github.com/HuiHu1/Privacy-Preserving-Graph-Learning-Visualization) trains W1 and W2 by SGD
with momentum 0.9, on unsquared norms. It gives neither their rates nor their start, so several rates are tried.
"""

import itertools
import tempfile
from pathlib import Path

import numpy as np
import torch
from arrays import TEST, TRAIN, VALIDATION, Arrays
from bench import Bench
from harness import STUDIES, argument_parser, print_header, print_row, seeds_of
from torch import Tensor, nn
from torch.nn import functional

ALPHA, BETA, GAMMA = 10, 1, 1
VARIANTS = [("Adam", 0.001, 2), ("Adam", 0.001, 1), *(("SGD", rate, 1) for rate in (0.001, 0.01, 0.1))]


class Gcn:
    def __init__(self, spread: Tensor, width: int) -> None:
        self.spread, self.first, self.second = spread, nn.Linear(width, 32), nn.Linear(32, 2)
        weights = itertools.chain(self.first.parameters(), self.second.parameters())
        self.optimiser = torch.optim.Adam(weights, 0.001, weight_decay=1e-5)

    def logits(self, spread_input: Tensor, training: bool) -> Tensor:
        return self.spread @ self.second(functional.dropout(self.first(spread_input).relu(), 0.5, training))

    def loss(self, spread_input: Tensor, classes: Tensor, rows: Tensor, training: bool = True) -> Tensor:
        return functional.cross_entropy(self.logits(spread_input, training)[rows], classes[rows])


def descend(optimiser: torch.optim.Optimizer, loss: Tensor) -> None:
    optimiser.zero_grad()
    torch.autograd.backward(loss)
    optimiser.step()


def accuracies(arrays: Arrays, optimiser: str, rate: float, power: int) -> tuple[float, float]:
    """Of the task on the test people, and of a GCN's attack on the training people whose value was not seen."""
    x, task, secret = (torch.from_numpy(values) for values in (arrays.features, arrays.task, arrays.sensitive))
    links = torch.eye(len(x))
    links[arrays.edges[0], arrays.edges[1]] = links[arrays.edges[1], arrays.edges[0]] = 1
    spread = links / torch.outer(links.sum(1), links.sum(1)).sqrt()
    train, validation, test = (torch.from_numpy(arrays.rows(part)) for part in (TRAIN, VALIDATION, TEST))
    seen = torch.from_numpy(arrays.disclosed == 1)
    width, spread_x = x.shape[1], spread @ x
    w1, w2 = nn.Parameter(torch.randn(width, 1)), nn.Parameter(torch.randn(width, width))
    steps = [torch.optim.SGD([w], rate, 0.9) if optimiser == "SGD" else torch.optim.Adam([w], rate) for w in (w1, w2)]
    model = Gcn(spread, width)
    best = (np.inf, 0.0, w2.detach())
    for _ in range(300):
        fit = torch.linalg.norm(x[seen] @ w1 - secret[seen, None]) ** power
        descend(steps[0], ALPHA * fit + BETA * torch.linalg.norm(w1.T @ w2) ** power)
        descend(steps[1], GAMMA * model.loss(spread_x @ w2, task, train) + BETA * torch.linalg.norm(w1.T @ w2) ** power)
        released = spread_x @ w2.detach()
        descend(model.optimiser, model.loss(released, task, train))
        with torch.no_grad():
            if (loss := float(model.loss(released, task, validation, False))) < best[0]:
                best = (loss, float((model.logits(released, False).argmax(1) == task)[test].float().mean()), released)
    attacker = Gcn(spread, width)
    for _ in range(200):
        descend(attacker.optimiser, attacker.loss(best[2], secret, seen))
    right = attacker.logits(best[2], False).argmax(1) == secret
    return best[1], float(right[train[~seen[train]]].float().mean())


def main() -> None:
    parser = argument_parser(__doc__, ["german"])
    parser.set_defaults(seeds=10)
    arguments = parser.parse_args()
    study = STUDIES["german"]
    found = []
    for seed in seeds_of(arguments):
        with tempfile.TemporaryDirectory() as folder:
            arrays = Bench("german", study, arguments.data, Path(folder)).arrays(f"--disclose 0.3 --seed {seed}")
        torch.manual_seed(seed)
        found.append([accuracies(arrays, *variant) for variant in VARIANTS])
    print_header("Optimiser", "Rate", "Norms", "Task", "Attack", "Its deviation")
    for (name, rate, power), mean, deviation in zip(VARIANTS, np.mean(found, 0), np.std(found, 0), strict=True):
        print_row(name, rate, "squared" if power == 2 else "unsquared", *mean, deviation[1])


if __name__ == "__main__":
    main()
