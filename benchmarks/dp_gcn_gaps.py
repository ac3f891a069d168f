"""Varies the training behind each cell in which the DP-GCN reproduction is far from the paper."""

from harness import STUDIES, argument_parser, print_header, print_row, sweep

LONGER = "--set preset=paper --vary rate=0.001,0.01"
EXPERIMENTS = [
    ("bail", f"--method gcn {LONGER} --seeds 3"),
    ("german", f"--method rgcn {LONGER} --set infer=1 --seeds 10"),
    ("german", "--method dp-gcn --set alpha=10 --set beta=1 --vary preset=paper,default --seeds 10"),
    ("german", f"--method gcn {LONGER} --seed 10 --seeds 30"),
]


def main() -> None:
    arguments = argument_parser(__doc__, []).parse_args()
    print_header("Data", "Method", "Settings", "Task", "Deviation", "Attack", "Deviation")
    for name, options in EXPERIMENTS:
        runs = sweep(arguments.data, STUDIES[name], f"--paper-protocol --disclose 0.3 {options}")
        figures = runs.groupby(["method", "settings"])[["paper_accuracy", "paper_attack"]].agg(["mean", "std"])
        for (method, settings), *row in figures.itertuples():
            print_row(name, method, settings, *row)


if __name__ == "__main__":
    main()
