"""Which of PHINE's departures from its paper makes the attack on marital status fall."""

from dataclasses import replace

import numpy as np
from harness import STUDIES, argument_parser, print_header, print_row, run, seeds_of

SETTINGS = ["preset=paper", "preset=paper attacker=100", "preset=paper noise=0.2", "noise=0", "noise=0.2"]


def main() -> None:
    arguments = argument_parser(__doc__, ["synthea"]).parse_args()
    study = replace(STUDIES["synthea"], task="Otitis media", sensitive="MARITAL")
    print_header("Settings", "kNN: attack", "kNN: task", "Leakage")
    for settings in SETTINGS:
        options = "--method phine --keep-task-texts" + "".join(f" --set {each}" for each in settings.split())
        rows = []
        for seed in seeds_of(arguments):
            outcome = run(arguments.data, study, options, seed)
            measured = (outcome.result["privacy"][study.sensitive], outcome.result["utility"])
            rows.append([*(part["knn3"]["accuracy"] for part in measured), outcome.figures[0]])
        print_row(settings, *np.mean(rows, axis=0))


if __name__ == "__main__":
    main()
