"""Measures what PHINE's attacker weight buys and costs, in the paper's two scenarios."""

from dataclasses import replace

import numpy as np
from harness import STUDIES, argument_parser, print_header, print_row, run, seeds_of

SCENARIOS = [("Prediabetes", "GENDER"), ("Otitis media", "MARITAL")]
METHODS = ["knn-hn", "sanitize", *(f"phine --set attacker={w}" for w in (0, 0.3, 1, 10))]


def main() -> None:
    arguments = argument_parser(__doc__, ["synthea"]).parse_args()
    print_header("Task", "Sensitive", "Method", "Leakage", "Task AUC", "Features kept", "kNN: sensitive", "kNN: task")
    for task, sensitive in SCENARIOS:
        study = replace(STUDIES["synthea"], task=task, sensitive=sensitive)
        for method in METHODS:
            rows = []
            for seed in seeds_of(arguments):
                outcome = run(arguments.data, study, f"--method {method}", seed)
                measured = (outcome.result["privacy"][sensitive], outcome.result["utility"])
                rows.append([*outcome.figures, *(part["knn3"]["accuracy"] for part in measured)])
            print_row(task, sensitive, method.replace("--set ", ""), *np.mean(rows, axis=0))


if __name__ == "__main__":
    main()
