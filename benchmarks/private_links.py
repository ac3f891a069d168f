"""What private links cost: the task and the link attack against ε, and the time that the noisy sums take."""

import argparse
import resource
import subprocess
import time

from generated import generated_study
from harness import CLI, STUDIES, argument_parser, print_header, print_row, sweep

EPSILONS = "0.25,1,4,16"


def curve(arguments: argparse.Namespace) -> None:
    print_header("Data", "Method", "ε", "Task AUC", "Lowest", "Link attack's risk", "Leakage of the secret")
    for name in arguments.studies:
        for method in ("raw", "cohorts"):
            options = f"--method {method} --seed {arguments.first_seed} --seeds {arguments.seeds}"
            private = sweep(arguments.data, STUDIES[name], f"{options} --vary link_epsilon={EPSILONS}")
            groups = [(f"{epsilon:g}", runs) for epsilon, runs in private.groupby("link_epsilon")]
            for label, runs in [*groups, ("Not private", sweep(arguments.data, STUDIES[name], options))]:
                task = runs["task_auc"]
                print_row(name, method, label, task.mean(), task.min(), *runs[["risk_links", "leakage"]].mean())


def added_time(name: str) -> None:
    """`inspect` reads the files and prepares the study, as `share` does before its search."""
    study = generated_study(name)
    words = [str(CLI), "inspect", *study.options.split(), "--task", study.task, "--sensitive", study.sensitive]
    print_header("Links", "Seconds", "Processor seconds")
    for label, options in (("Not private", []), ("ε = 1", ["--link-epsilon", "1"])):
        used, start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.monotonic()
        subprocess.run([*words, *options], check=True, capture_output=True)
        used = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used
        print_row(label, f"{time.monotonic() - start:.1f}", f"{used:.1f}")


def main() -> None:
    parser = argument_parser(__doc__, ["rochester"])
    parser.add_argument("--works", nargs="+", choices=["curve", "time"], default=["curve", "time"])
    arguments = parser.parse_args()
    if "curve" in arguments.works:
        curve(arguments)
    if "time" in arguments.works:
        added_time("million")


if __name__ == "__main__":
    main()
