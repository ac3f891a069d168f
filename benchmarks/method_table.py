"""Measures a method at its defaults, by the assessment and by outside attackers."""

import numpy as np
import pandas as pd
from harness import STUDIES, Outcome, argument_parser, disclosure_option, print_header, print_row, run, seeds_of
from informed_peers import Rows, best_auc, encode, informed_auc, read_table
from peers import attack_headline_group
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import scale


def parity_gap(outcome: Outcome, task: Rows, secret: Rows) -> float:
    """The widest gap between the sensitive classes in how often a logistic model predicts a class of the task."""
    rows = scale(outcome.vectors)
    train, test = (outcome.split == "train") & (task >= 0), (outcome.split == "test") & (secret >= 0)
    predicted = LogisticRegression(max_iter=300).fit(rows[train], task[train]).predict(rows[test])
    shares = pd.crosstab(secret[test], predicted, normalize="index")
    return float((shares.max() - shares.min()).max())


def main() -> None:
    parser = argument_parser(__doc__, ["german", "synthea", "rochester", "bail", "credit", "adult"])
    parser.add_argument("--method", default="cohorts")
    parser.add_argument("--disclosed", nargs="+", default=["all", "0.3"])
    parser.add_argument("--peer-seeds", type=int, default=5, help="how many of the seeds the peers attack")
    arguments = parser.parse_args()
    ours = ["Release alone", "Task AUC", "Features kept", "Added to all columns", "Training, s"]
    ours += ["Risk with three columns", "Re-identification"]
    print_header("Data", "Disclosed", *ours, "Peers: alone", "Peers: added", "Parity gap")
    for disclosed in arguments.disclosed:
        for name in arguments.studies:
            study = STUDIES[name]
            table = read_table(arguments.data, study)
            secret = pd.factorize(table[study.sensitive])[0]
            rows = []
            for place, seed in enumerate(seeds_of(arguments)):
                options = f"--method {arguments.method} {disclosure_option(disclosed)}"
                outcome = run(arguments.data, study, options, seed)
                found = outcome.finding("inference", "all_columns")
                row = [*outcome.figures, found["attack"] - found["control"], outcome.result["seconds"]["train"]]
                row += [outcome.finding("inference", "worst_columns")["risk"]]
                row += [outcome.finding("reidentification", "all_columns")["risk"], *[np.nan] * 3]
                if place < arguments.peer_seeds:
                    row[-3] = max(attack_headline_group(arguments.data, study, outcome, seed).values())
                # The peers do not read health records.
                if study.task in table:
                    row[-1] = parity_gap(outcome, pd.factorize(table[study.task])[0], secret)
                    if place < arguments.peer_seeds:
                        known = encode(table, found["knows"]["columns"])
                        row[-2] = informed_auc(known, outcome.vectors, secret, True) - best_auc(known, secret, True)
                rows.append(row)
            print_row(name, disclosed, *pd.DataFrame(rows).mean())


if __name__ == "__main__":
    main()
