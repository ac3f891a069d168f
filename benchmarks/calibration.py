"""Counts how often the judgement on inference is wrong, where the truth is known."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from harness import CLI, print_header, print_row
from scipy.stats import norm

OUTCOMES = ["within_limits", "cannot_tell", "over_limits"]
# The people, the true risk, and the outcomes that are wrong.
CASES = [(5000, 0.0, OUTCOMES[1:]), (300, 0.0, OUTCOMES[2:]), (2000, 0.205, OUTCOMES[:1])]
MOST_WRONG = 0.08


def outcome(people: int, risk: float, seed: int) -> str:
    draw = np.random.default_rng([people, seed])
    secret = draw.integers(2, size=people)
    vectors = draw.standard_normal((people, 4))
    # Unit normals that lie d apart give an AUC of Φ(d / √2).
    vectors[:, 0] += secret * np.sqrt(2) * norm.ppf(0.5 + risk / 2)
    table = pd.DataFrame(draw.standard_normal((people, 2)), columns=["a", "b"]).assign(secret=secret)
    with tempfile.TemporaryDirectory() as folder:
        table.to_csv(Path(folder) / "people.csv", index_label="id")
        pd.DataFrame(vectors).add_prefix("z").to_csv(Path(folder) / "z.csv", index_label="id")
        words = f"audit --nodes people.csv --sensitive secret --embedding z.csv --seed {seed} --out out".split()
        subprocess.run([CLI, *words], cwd=folder, capture_output=True, check=True)
        findings = json.loads((Path(folder) / "out/result.json").read_text())["assessment"]["findings"]
    return OUTCOMES[max(OUTCOMES.index(f["outcome"]) for f in findings if f["threat"] == "inference")]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200)
    seeds = parser.parse_args().seeds
    print_header("People", "True risk", *OUTCOMES, "Wrong")
    misses = 0
    for people, risk, wrong in sorted(CASES):
        outcomes = [outcome(people, risk, seed) for seed in range(seeds)]
        errors = sum(found in wrong for found in outcomes)
        misses += errors > MOST_WRONG * seeds
        print_row(str(people), risk, *(str(outcomes.count(name)) for name in OUTCOMES), str(errors))
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
