"""How well a slider's previews rank its settings as the finished runs do, and how long a move takes."""

import json
import os
import subprocess

import numpy as np
import pandas as pd
from harness import CLI, STUDIES, argument_parser, print_header, print_row

SLIDERS = {"dp-gcn": ["beta", "alpha", "gamma"], "phine": ["attacker", "utility", "link"], "cohorts": ["strength"]}


def agreement(moves: pd.DataFrame) -> tuple[int, float]:
    """Kendall's tau over the pairs of runs whose leakages differ by two standard errors of a difference."""
    first, second = np.triu_indices(len(moves), 1)
    preview, finished, error = (moves[key].to_numpy() for key in ("preview", "finished", "error"))
    apart = np.abs(finished[first] - finished[second]) > 2 * np.hypot(error[first], error[second])
    signs = np.sign((preview[first] - preview[second]) * (finished[first] - finished[second]))[apart]
    return int(apart.sum()), float(signs.mean()) if apart.any() else np.nan


def main() -> None:
    parser = argument_parser(__doc__, ["german", "synthea"])
    parser.add_argument("--sliders", nargs="+", default=[key for keys in SLIDERS.values() for key in keys])
    arguments = parser.parse_args()
    print_header("Data", "Slider", "Leakage", "Pairs", "Tau", "Spearman, all", "Ready s", "Median s", "Slowest s")
    for name in arguments.studies:
        study = STUDIES[name]
        for method, keys in SLIDERS.items():
            for key in (each for each in keys if each in arguments.sliders):
                words = [*study.options.split(), "--task", study.task, "--sensitive", study.sensitive]
                found = subprocess.check_output(
                    [str(CLI.with_name("graphveil-probes")), "previews", *words, "--method", method]
                    + ["--seed", str(arguments.first_seed)],
                    cwd=arguments.data,
                    env={**os.environ, "GRAPHVEIL_SLIDER": key},
                )
                probed = json.loads(found)
                moves = pd.DataFrame(probed["moves"])
                pairs, tau = agreement(moves)
                low, high = moves["finished"].min(), moves["finished"].max()
                print_row(
                    name,
                    f"{method} {key}",
                    f"{low:.2f} to {high:.2f}",
                    str(pairs),
                    tau,
                    moves["preview"].corr(moves["finished"], method="spearman"),
                    probed["ready"],
                    moves["seconds"].median(),
                    moves["seconds"].max(),
                )


if __name__ == "__main__":
    main()
