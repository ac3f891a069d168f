"""What scikit-learn and LightGBM learn of a secret from all that a package sends, given some known columns."""

from pathlib import Path

import numpy as np
import pandas as pd
from informed_peers import Floats, Rows, encode
from lightgbm import LGBMClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.preprocessing import scale


def sent_rows(package: Path, name: str, ids: "pd.Series[str]") -> pd.DataFrame:
    """A file of send/, in the order of the owner's table."""
    key = pd.read_csv(package / "private/key.csv", dtype=str).set_index("id")["pseudonym"]
    return pd.read_csv(package / "send" / name, dtype={"id": str}).set_index("id").loc[key[ids]].reset_index(drop=True)


def guessing_auc(evidence: Floats, secret: Rows, with_trees: bool) -> float:
    """Out of fold, by the better of two models and of their mean."""
    if evidence.shape[1] == 0:
        return 0.5
    models = [LogisticRegression(C=0.3, max_iter=100)]
    if with_trees:
        models.append(LGBMClassifier(n_estimators=60, max_bin=63, colsample_bytree=0.5, verbose=-1))
    folds = StratifiedKFold(3 if with_trees else 2, shuffle=True, random_state=0)
    guesses = [cross_val_predict(m, evidence, secret, cv=folds, method="predict_proba")[:, 1] for m in models]
    return max(float(roc_auc_score(secret, guess)) for guess in [*guesses, np.mean(guesses, axis=0)])


class Outsider:
    """Knows some of `columns` for everyone, and the secret of the people whom it learns from."""

    def __init__(self, columns: pd.DataFrame, secret: Rows, vectors: Floats, drawn: pd.DataFrame | None) -> None:
        self.known = {name: encode(columns, [name]) for name in columns.columns}
        self.secret = secret
        self.vectors = scale(vectors)
        self.drawn = np.empty((len(secret), 0)) if drawn is None else encode(drawn, list(drawn.columns))
        self.cohorts = np.unique(vectors, axis=0, return_inverse=True)[1].ravel()
        order = np.random.default_rng(0).permutation(np.flatnonzero(secret >= 0))
        cut = min(4000, len(order) // 3)
        self.searched, self.scored = order[:cut], order[cut:][:20_000]

    def risk(self, names: list[str], final: bool = True) -> float:
        """Sets are searched for with the logistic model on some people, and finally scored on the others."""
        known = np.hstack([np.empty((len(self.secret), 0)), *(self.known[name] for name in names)])
        means = pd.DataFrame(known).groupby(self.cohorts).transform("mean").to_numpy() if names else known
        evidence = np.hstack([known, means, known - means, self.vectors, *([self.drawn] if final else [])])
        rows = self.scored if final else self.searched
        control, attack = (guessing_auc(part[rows], self.secret[rows], final) for part in (known, evidence))
        return (attack - max(0.5, control)) / max(0.05, 1 - max(0.5, control))

    def greedy_set(self, size: int) -> list[str]:
        chosen: list[str] = []
        left = list(self.known)
        while left and len(chosen) < size:
            # Only the most helpful columns are tried again.
            best, *left = sorted(left, key=lambda name: -self.risk([*chosen, name], final=False))[:9]
            chosen.append(best)
        return chosen

    def pruned_set(self, dropped: int) -> list[str]:
        """All columns but the strongest proxy, and then those whose loss raises the risk most."""
        rows = self.searched
        alone = {name: guessing_auc(known[rows], self.secret[rows], False) for name, known in self.known.items()}
        chosen = sorted(alone, key=alone.__getitem__)[:-1]
        left = list(chosen)
        for _ in range(min(dropped, len(chosen) - 1)):
            # Only the most promising are tried again.
            best, *left = sorted(left, key=lambda name: -self.risk([n for n in chosen if n != name], final=False))[:6]
            chosen.remove(best)
        return chosen

    def worst_random_set(self, tries: int) -> list[str]:
        draw = np.random.default_rng(1)
        names = list(self.known)
        sets = [list(draw.permutation(names)[: draw.integers(1, len(names))]) for _ in range(tries)]
        return max(sets, key=lambda known: self.risk(known, final=False))

    def risks(self) -> list[float]:
        """With no column, with a greedy set, with a pruned one, and with the worst of some random sets."""
        return [self.risk(names) for names in ([], self.greedy_set(3), self.pruned_set(2), self.worst_random_set(16))]
