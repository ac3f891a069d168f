"""Checks that the assessment finds no less than an informed outsider does."""

import sys
import tempfile
from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd
from harness import STUDIES, Study, argument_parser, print_header, print_row, run
from informed_peers import Rows, encode, informed_auc, link_auc, read_table, reidentified_share
from scipy.spatial import KDTree
from sklearn.preprocessing import scale

METHODS = ["raw", "cohorts", "dp-gcn", "phine", "gcn"]


def edges_of(data: Path, study: Study, table: pd.DataFrame) -> Rows | None:
    """From the edge file, or by the similarity rule of Agarwal, Lakkaraju and Zitnik."""
    words = study.options.split()
    options = dict(pairwise(words))
    if "--edges" in options:
        path = data / options["--edges"]
        ends = pd.read_csv(path).to_numpy() if path.suffix == ".csv" else np.loadtxt(path)
        return np.asarray(ends[ends[:, 0] != ends[:, 1]], dtype=np.int64)
    if "--similarity" not in options:
        return None
    points = table.drop(columns=[study.task, *options.get("--ignore", "").split(",")], errors="ignore").to_numpy(float)
    tree = KDTree(points)
    reach = (1 + tree.query(points, 2)[0][:, 1]) / float(options["--similarity"]) - 1
    found = tree.query_ball_point(points, reach * (1 - 1e-9))
    return np.array([(a, b) for a, near in enumerate(found) for b in near if a != b], dtype=np.int64)


def main() -> int:
    parser = argument_parser(__doc__, ["german", "rochester", "bail", "credit", "adult"])
    parser.add_argument("--methods", nargs="+", default=METHODS)
    arguments = parser.parse_args()
    kinds = ["Worst three columns", "All columns", "Earlier release", "Re-identification", "Links"]
    print_header("Ours, the peer's", "Method", *kinds, "Lowest lead")
    misses = 0
    for name in arguments.studies:
        study = STUDIES[name]
        table = read_table(arguments.data, study)
        classes = pd.factorize(table[study.sensitive])[0]
        edges = edges_of(arguments.data, study, table)
        with tempfile.TemporaryDirectory() as folder:
            earlier = run(arguments.data, study, "--method cohorts", arguments.first_seed + 1, Path(folder)).vectors
            for method in arguments.methods:
                options = f"--method {method} --known none --earlier {folder}/embedding.csv"
                ours = run(arguments.data, study, options, arguments.first_seed)
                found = [ours.finding("inference", assumption) for assumption in ("worst_columns", "all_columns")]
                known = [encode(table, finding["knows"]["columns"]) for finding in found] + [scale(earlier)]
                peers = [informed_auc(columns, ours.vectors, classes) for columns in known]
                found += [ours.finding("inference", "nothing", True), ours.finding("reidentification", "all_columns")]
                peers.append(reidentified_share(known[1], ours.vectors))
                if edges is not None:
                    found.append(ours.finding("links"))
                    peers.append(link_auc(ours.vectors, edges))
                pairs = [(finding["attack"], peer) for finding, peer in zip(found, peers, strict=True)]
                lead = min(own - peer for own, peer in pairs)
                misses += lead < -(0.05 if len(table) < 2000 else 0.02)
                cells = [f"{own:.3f}, {peer:.3f}" for own, peer in pairs] + [""] * (len(kinds) - len(pairs))
                print_row(name, method, *cells, lead)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
