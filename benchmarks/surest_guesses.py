"""Searches from outside for the known columns with which a package makes a few guesses very sure."""

import sys
import tempfile
import warnings
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
from harness import STUDIES, argument_parser, print_header, print_row, seeds_of
from informed_peers import Floats, Rows, encode, read_table
from lightgbm import LGBMClassifier
from outside_attackers import sent_rows
from sharing_table import feature_columns, ids_of, share
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import StratifiedKFold, cross_val_predict

# What the default limit allows the odds of a surest guess to be multiplied by.
ALLOWED = 3.9


def trees(columns_read: float) -> LGBMClassifier:
    return LGBMClassifier(
        n_estimators=45, learning_rate=0.17, num_leaves=20, max_bin=40, colsample_bytree=columns_read, verbose=-1
    )


class Search:
    """Picks a set, a class and a share of the guesses on half of the people, and scores them on the others."""

    def __init__(self, columns: pd.DataFrame, secret: Rows, vectors: Floats) -> None:
        self.columns, self.secret, self.vectors = columns, secret, vectors[:, :24]
        self.halves = np.array_split(np.random.default_rng(0).permutation(len(secret)), 2)
        self.guesses = cache(self._guesses)

    def _guesses(self, names: tuple[str, ...]) -> list[Floats]:
        """Those of trees with the release, and those of trees and of a logistic model without it."""
        known = encode(self.columns, list(names))
        residuals = self.vectors - Ridge().fit(known, self.vectors).predict(known)
        evidence = np.hstack([known, self.vectors, residuals[:, :14]])
        folds = StratifiedKFold(3, shuffle=True, random_state=0)
        return [
            cross_val_predict(model, values, self.secret, cv=folds, method="predict_proba")
            for model, values in ((trees(0.4), evidence), (trees(1), known), (LogisticRegression(), known))
        ]

    def odds_ratio(self, names: tuple[str, ...], label: int, part: float, rows: Rows) -> float:
        count = int(part * len(rows))
        odds = []
        for chances in self.guesses(names):
            right = np.sum(self.secret[rows[np.argsort(-chances[rows, label], kind="stable")[:count]]] == label)
            odds.append((right + 1) / (count - right + 1))
        return float(odds[0] / max(odds[1:]))

    def picked(self, names: tuple[str, ...], rows: Rows) -> tuple[float, tuple[str, ...], int, float]:
        return max(
            (self.odds_ratio(names, label, part, rows), names, label, part)
            for label in (0, 1)
            for part in (0.01, 0.025, 0.05)
        )

    def confirmed(self, half: int) -> float:
        """The two best sets of each size are given each further column, up to three."""
        best = []
        parents: list[tuple[str, ...]] = [()]
        for _ in range(3):
            sets = {tuple(sorted((*known, name))) for known in parents for name in self.columns if name not in known}
            tried = sorted((self.picked(names, self.halves[half]) for names in sets), reverse=True)
            best.append(tried[0])
            parents = [each[1] for each in tried[:2]]
        return self.odds_ratio(*max(best)[1:], self.halves[1 - half])


def main() -> None:
    arguments = argument_parser(__doc__, ["adult", "credit", "bail"]).parse_args()
    warnings.simplefilter("ignore")
    print_header("Data", "Odds ratio: geometric mean", "Each package")
    within = True
    for name in arguments.studies:
        study = STUDIES[name]
        table = read_table(arguments.data, study)
        ratios = []
        for seed in seeds_of(arguments):
            with tempfile.TemporaryDirectory() as folder:
                if not share(arguments.data, study, seed, Path(folder))["packages"]:
                    continue
                vectors = sent_rows(Path(folder), "release.csv", ids_of(table)).to_numpy(dtype=float)
            search = Search(feature_columns(table, study), pd.factorize(table[study.sensitive])[0], vectors)
            ratios.append(np.sqrt(search.confirmed(0) * search.confirmed(1)))
        mean = np.exp(np.log(ratios).mean())
        print_row(name, f"{mean:.1f}", ", ".join(f"{ratio:.1f}" for ratio in ratios))
        within &= bool(mean <= ALLOWED)
    sys.exit(0 if within else 1)


if __name__ == "__main__":
    main()
