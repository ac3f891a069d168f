"""Sets cohorts beside microaggregation after LEACE, and beside the papers' methods, by risk and utility."""

import json
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from harness import STUDIES, Outcome, argument_parser, call_cli, print_header, print_row, run
from informed_peers import Floats

RIVALS = ["cohorts", "dp-gcn --set beta=50", "phine --set attacker=10"]


def mdav(points: Floats, size: int) -> Floats:
    """Maximum distance to average vector (Domingo-Ferrer and Torra 2005): each row becomes its group's mean."""
    means = np.empty_like(points)
    left = np.arange(len(points))
    anchor = None
    while len(left) >= 2 * size:
        rest = points[left]
        origin = rest.mean(0) if anchor is None else anchor
        far = rest[((rest - origin) ** 2).sum(1).argmax()]
        group = np.argpartition(((rest - far) ** 2).sum(1), size)[:size]
        means[left[group]] = rest[group].mean(0)
        left = np.delete(left, group)
        anchor = far if anchor is None else None
    means[left] = points[left].mean(0)
    return means


def print_outcome(name: str, method: str, outcome: Outcome) -> None:
    scenarios = [("inference", "nothing"), ("inference", "worst_columns"), ("reidentification", "all_columns")]
    print_row(name, method, *(outcome.finding(*scenario)["risk"] for scenario in scenarios), *outcome.figures[1:])


def main() -> None:
    arguments = argument_parser(__doc__, ["german", "rochester"]).parse_args()
    print_header("Data", "Method", "Risk alone", "With three columns", "Re-identification", "Task AUC", "Features kept")
    seed = arguments.first_seed
    for name in arguments.studies:
        study = STUDIES[name]
        for method in RIVALS:
            print_outcome(name, method.replace("--set ", ""), run(arguments.data, study, f"--method {method}", seed))
        with tempfile.TemporaryDirectory() as folder:
            out = Path(folder)
            erased = run(arguments.data, study, "--method leace", seed, out)
            grouped = pd.read_csv(out / "embedding.csv", index_col="id")
            grouped[:] = mdav(erased.vectors, 12)
            grouped.to_csv(out / "mdav.csv")
            call_cli("audit", arguments.data, study, f"--embedding {out}/mdav.csv --seed {seed}", out)
            result = json.loads((out / "result.json").read_text())
        print_outcome(name, "leace, then MDAV", Outcome(result, grouped.to_numpy(), erased.disclosed, erased.split))


if __name__ == "__main__":
    main()
