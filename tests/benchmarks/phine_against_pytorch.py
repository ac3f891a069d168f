"""Times PHINE's training on the Synthea sample beside the same model in PyTorch.

The peer gets a random patient-text network of the same size, CSR adjacency, cached
products, fused Adam and a warm-up. Its text vectors are random, which changes no timing.
"""

import statistics
import time
from dataclasses import dataclass

import torch
from harness import STUDIES, argument_parser, print_header, print_row, run
from torch import Tensor, nn
from torch.nn import functional

TEXT_WIDTH = 384
LINKS_PER_EPOCH = 8192
BATCH = 512


@dataclass(frozen=True)
class Size:
    people: int
    texts: int
    edges: int


def first_stage(adjacency: Tensor, degrees: Tensor, size: Size, mu: float) -> Tensor:
    pull = torch.zeros(len(degrees), TEXT_WIDTH)
    pull[size.people :] = mu * torch.randn(size.texts, TEXT_WIDTH)
    diagonal = degrees.clamp(min=1)[:, None].clone()
    diagonal[size.people :] += mu
    vectors = pull / diagonal
    for _ in range(30):
        vectors = (pull + adjacency @ vectors) / diagonal
    return vectors


def step(optimiser: torch.optim.Optimizer, loss: Tensor) -> None:
    optimiser.zero_grad()
    torch.autograd.backward(loss)
    optimiser.step()


def train(size: Size, epochs: int) -> None:
    nodes = size.people + size.texts
    cells = torch.randperm(size.people * size.texts)[: size.edges]
    ends = torch.stack([cells // size.texts, size.people + cells % size.texts])
    dense = torch.zeros(nodes, nodes)
    dense[ends[0], ends[1]] = dense[ends[1], ends[0]] = 1
    scale = (dense.sum(1) + 1).rsqrt()
    spread = (scale[:, None] * (dense + torch.eye(nodes)) * scale).to_sparse_csr()
    inputs = spread @ first_stage(dense.to_sparse_csr(), dense.sum(1), size, 100)
    inputs = (inputs - inputs.mean(0)) / inputs.std(0)
    task, sensitive = torch.randint(2, (2, size.people))
    disclosed = functional.pad(functional.one_hot(sensitive).float(), (0, 0, 0, size.texts))

    first, second = nn.Linear(TEXT_WIDTH, 64), nn.Linear(64, 16, bias=False)
    expand, head = nn.Linear(18, 64, bias=False), nn.Linear(64, 2)
    attacker = nn.Sequential(nn.Linear(16, 64), nn.ReLU(), nn.Linear(64, 2))
    critic = nn.Sequential(nn.Linear(16, 32), nn.ReLU(), nn.Linear(32, 2))
    encoder_steps, attacker_steps, critic_steps = (
        torch.optim.Adam(module.parameters(), lr=0.003, fused=True)
        for module in (nn.ModuleList([first, second, expand, head]), attacker, critic)
    )
    from_prior = torch.arange(2 * BATCH) // BATCH
    signs = 1 - 2 * (torch.arange(2 * LINKS_PER_EPOCH) // LINKS_PER_EPOCH)
    for _ in range(epochs):
        codes = spread @ second(first(inputs).relu())
        fixed = codes.detach()
        for _ in range(10):
            batch = torch.randint(size.people, (BATCH,))
            step(attacker_steps, functional.cross_entropy(attacker(fixed[batch]), sensitive[batch]))
        both = torch.cat([fixed[batch], torch.randn(BATCH, 16)])
        step(critic_steps, functional.cross_entropy(critic(both), from_prior))

        decoded = expand(torch.cat([codes, disclosed], 1))
        linked = ends[:, torch.randint(size.edges, (LINKS_PER_EPOCH,))]
        left = torch.cat([linked[0], torch.randint(size.people, (LINKS_PER_EPOCH,))])
        right = torch.cat([linked[1], torch.randint(size.people, nodes, (LINKS_PER_EPOCH,))])
        margins = signs * (decoded.index_select(0, left) * decoded.index_select(0, right)).sum(1)
        half = size.people // 2
        loss = (
            functional.softplus(-margins).mean()
            + functional.cross_entropy(head(decoded[:half]), task[:half])
            - attacker(codes[: size.people]).log_softmax(1).mean()
            - 0.1 * critic(codes[: size.people]).log_softmax(1)[:, 1].mean()
        )
        step(encoder_steps, loss)


def main() -> None:
    arguments = argument_parser(__doc__, ["synthea"]).parse_args()
    timings = []
    for seed in range(arguments.seeds):
        result = run(arguments.data, STUDIES["synthea"], "--method phine", seed).result
        size = Size(result["nodes"], result["texts"], result["edges"])
        train(size, 5)
        start = time.perf_counter()
        train(size, result["settings"]["epochs"])
        seconds = result["seconds"]
        timings.append((seconds["load"], seconds["train"], seconds["audit"], time.perf_counter() - start))
    print_header("Load, s", "Train, s", "Audit, s", "PyTorch train, s")
    print_row(*(statistics.median(column) for column in zip(*timings, strict=True)))


if __name__ == "__main__":
    main()
