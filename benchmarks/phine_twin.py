"""Compares PHINE's task accuracy with that of its twin in PyTorch, over several seeds."""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
import torch
from arrays import TEST, TRAIN, read_arrays, read_matrix
from harness import CLI, STUDIES, argument_parser, print_header, print_row, seeds_of
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import scale
from torch_models import Graph, train_phine


def main() -> None:
    parser = argument_parser(__doc__, ["rochester"])
    parser.add_argument("--epochs", type=int, default=100)
    arguments = parser.parse_args()
    print_header("Data", "Seed", "Ours", "The twin")
    for name in arguments.studies:
        study = STUDIES[name]
        rows = []
        for seed in seeds_of(arguments):
            with tempfile.TemporaryDirectory() as place:
                options = f"{study.options} --task {study.task} --sensitive {study.sensitive} --disclose 0.3"
                options += f" --seed {seed} --method phine --set epochs={arguments.epochs} --out {place}"
                for probe in ("arrays", "training"):
                    words = [str(CLI.with_name("graphveil-probes")), probe, *options.split()]
                    subprocess.run(words, cwd=arguments.data, check=True, capture_output=True)
                arrays = read_arrays(Path(place))
                ours = read_matrix(Path(place) / "release", len(arrays.task))
            torch.manual_seed(seed)
            twin = train_phine(Graph(arrays), arguments.epochs).detach().numpy()
            train, test = arrays.rows(TRAIN), arrays.rows(TEST)
            row = []
            for release in (scale(ours), scale(twin)):
                model = LogisticRegression(max_iter=300).fit(release[train], arrays.task[train])
                row.append(model.score(release[test], arrays.task[test]))
            rows.append(row)
            print_row(name, str(seed), *row)
        print_row(name, "mean", *np.mean(rows, axis=0))
        print_row(name, "deviation", *np.std(rows, axis=0, ddof=1))


if __name__ == "__main__":
    main()
