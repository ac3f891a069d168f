"""Counts how often the assessment is wrong, where the truth is known."""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from harness import CLI, print_header, print_row
from numpy.typing import NDArray
from scipy.stats import norm
from sklearn.metrics import roc_auc_score

OUTCOMES = ["within_limits", "cannot_tell", "over_limits"]
# The people, the rows of each, the n for which one in n has the secret, the true risk, and the wrong outcomes.
CASES = [
    (300, 1, 2, 0.0, OUTCOMES[2:]),
    (500, 1, 2, 0.0, OUTCOMES[2:]),
    (500, 1, 2, 0.21, OUTCOMES[:1]),
    (1000, 1, 2, 0.0, OUTCOMES[2:]),
    (1000, 1, 2, 0.21, OUTCOMES[:1]),
    (2000, 1, 2, 0.205, OUTCOMES[:1]),
    (4000, 1, 10, 0.205, OUTCOMES[:1]),
    (1500, 4, 2, 0.0, OUTCOMES[2:]),
    (1500, 4, 2, 0.21, OUTCOMES[:1]),
]
MOST_WRONG = 0.08
# The people, the true risk, and the least and the greatest share of seeds that should give a package.
SHARED = [(500, 0.0, 0.5, 1), (500, 0.21, 0, MOST_WRONG), (1000, 0.0, 0.85, 1), (1000, 0.21, 0, MOST_WRONG)]
Array = NDArray[np.float64]


def leaking(draw: np.random.Generator, secret: NDArray[np.int64], risk: float, rows: int = 1) -> Array:
    """The risk is that of the mean of so many rows."""
    vectors = draw.standard_normal((len(secret), 4))
    # Unit normals that lie d apart give an AUC of Φ(d / √2).
    vectors[:, 0] += secret * np.sqrt(2 / rows) * norm.ppf(0.5 + risk / 2)
    return vectors


def findings(
    columns: Array, secret: NDArray[np.int64], vectors: Array, seed: int, threat: str, rows: int = 1
) -> list[dict[str, Any]]:
    ids = pd.Index([f"p{row}" for row in range(len(secret))], name="id")
    with tempfile.TemporaryDirectory() as folder:
        table = pd.DataFrame(columns, ids).add_prefix("x").assign(secret=secret, who=np.arange(len(ids)) // rows)
        table.to_csv(Path(folder) / "people.csv")
        pd.DataFrame(vectors, ids).add_prefix("z").to_csv(Path(folder) / "z.csv")
        words = f"audit --nodes people.csv --sensitive secret --embedding z.csv --seed {seed} --out out".split()
        words += ["--group" if rows > 1 else "--ignore", "who"]
        subprocess.run([CLI, *words], cwd=folder, capture_output=True, check=True)
        found = json.loads((Path(folder) / "out/result.json").read_text())["assessment"]["findings"]
    return [finding for finding in found if finding["threat"] == threat]


def gravest(found: list[dict[str, Any]]) -> str:
    return OUTCOMES[max(OUTCOMES.index(finding["outcome"]) for finding in found)]


def decisions(arguments: argparse.Namespace) -> bool:
    print_header("People", "Rows", "With the secret", "True risk", *OUTCOMES, "Wrong", "Upper bound of five in six")
    sound = True
    for people, rows, one_in, risk, wrong in (case for case in CASES if case[0] in arguments.people):
        outcomes, bounds = [], []
        for seed in range(arguments.seeds):
            draw = np.random.default_rng([people, seed])
            secret = np.repeat(draw.integers(one_in, size=people) // (one_in - 1), rows)
            columns = draw.standard_normal((len(secret), 4))
            found = findings(columns, secret, leaking(draw, secret, risk, rows), seed, "inference", rows)
            outcomes.append(gravest(found))
            bounds.append(max(finding["high"] for finding in found))
        errors = sum(outcome in wrong for outcome in outcomes)
        sound &= errors <= MOST_WRONG * arguments.seeds
        counts = (str(outcomes.count(name)) for name in OUTCOMES)
        bound = float(np.quantile(bounds, 5 / 6))
        print_row(str(people), str(rows), f"1 in {one_in}", risk, *counts, str(errors), bound)
    return sound


def is_shared(people: int, risk: float, seed: int) -> bool:
    """The sent labels tell the secret with this risk, and nothing else does, so it is that of every candidate."""
    draw = np.random.default_rng([people, seed, 1])
    secret = draw.integers(2, size=people)
    columns = draw.standard_normal((people, 4))
    agrees = draw.random(people) < 0.5 + risk / 2
    task = secret == agrees if risk > 0 else columns[:, 0] + draw.standard_normal(people) > 0
    with tempfile.TemporaryDirectory() as folder:
        table = pd.DataFrame(columns).add_prefix("x").assign(task=task.astype(int), secret=secret)
        table.to_csv(Path(folder) / "people.csv", index_label="id")
        words = f"share --nodes people.csv --task task --sensitive secret --seed {seed} --out out".split()
        done = subprocess.run([CLI, *words, *["--send-task"] * (risk > 0)], cwd=folder, capture_output=True, text=True)
    if done.returncode not in (0, 3):
        raise RuntimeError(done.stderr)
    return done.returncode == 0


def sharing(arguments: argparse.Namespace) -> bool:
    print_header("People", "True risk", "Packages")
    sound = True
    for people, risk, least, most in SHARED:
        if people in arguments.people:
            packages = sum(is_shared(people, risk, seed) for seed in range(arguments.seeds))
            sound &= least <= packages / arguments.seeds <= most
            print_row(str(people), risk, f"{packages} of {arguments.seeds}")
    return sound


def luckiest(arguments: argparse.Namespace) -> bool:
    """Of 50 runs on 2,000 people, whose true risk is 0.24, an owner sends any that passes."""
    cleared = 0
    for seed in range(arguments.seeds):
        draw = np.random.default_rng([50, seed])
        secret = draw.integers(2, size=2000)
        columns = draw.standard_normal((2000, 1))
        runs = sorted((leaking(draw, secret, 0.24) for _ in range(50)), key=lambda z: roc_auc_score(secret, z[:, 0]))
        assessed = (findings(columns, secret, vectors, seed, "inference") for vectors in runs[: arguments.assessed])
        cleared += any(gravest(found) == OUTCOMES[0] for found in assessed)
    print(f"The luckiest of 50 runs cleared in {cleared} of {arguments.seeds} trials.", flush=True)
    return bool(cleared <= MOST_WRONG * arguments.seeds)


def reidentification(arguments: argparse.Namespace) -> bool:
    """The true share is the mean over all seeds."""
    found = []
    for seed in range(arguments.seeds):
        draw = np.random.default_rng([400, seed])
        columns = draw.standard_normal((400, 3))
        vectors = columns + 0.55 * draw.standard_normal((400, 3))
        found += findings(columns, draw.integers(2, size=400), vectors, seed, "reidentification")
    truth = np.mean([finding["risk"] for finding in found])
    misses = sum(finding["high"] < truth for finding in found)
    print(f"The bound on a re-identification risk of {truth:.3f} missed in {misses} of {len(found)} trials.")
    return bool(misses <= 0.05 * len(found))


def main() -> int:
    works: dict[str, Callable[[argparse.Namespace], bool]] = {
        work.__name__: work for work in (decisions, sharing, luckiest, reidentification)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--people", type=int, nargs="+", default=[case[0] for case in CASES], help="which to run")
    parser.add_argument("--works", nargs="+", choices=list(works), default=list(works))
    parser.add_argument("--assessed", type=int, default=3, help="how many of the 50, from the lowest true AUC up")
    arguments = parser.parse_args()
    return 0 if min([works[name](arguments) for name in arguments.works]) else 1


if __name__ == "__main__":
    sys.exit(main())
