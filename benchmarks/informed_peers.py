"""An outsider's attacks by a recipient who knows the people, in scikit-learn and LightGBM."""

import warnings
from pathlib import Path

import numpy as np
import pandas as pd
from harness import Study
from lightgbm import LGBMClassifier
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.neighbors import NearestNeighbors
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import scale

Floats = NDArray[np.float64]
Rows = NDArray[np.int64]


def read_table(data: Path, study: Study) -> pd.DataFrame:
    return pd.read_csv(data / study.table)


def encode(table: pd.DataFrame, columns: list[str]) -> Floats:
    """Numbers at variance 1, and an indicator for each level of a category."""
    numbers = table[columns].select_dtypes("number")
    parts = [scale(numbers.fillna(numbers.mean()).to_numpy(dtype=float))] if numbers.shape[1] else []
    parts += [pd.get_dummies(table[name]).to_numpy(dtype=float) for name in columns if name not in numbers]
    return np.asarray(np.hstack(parts))


def best_auc(evidence: Floats, classes: Rows, with_mlp: bool = False) -> float:
    """The best mean AUC over three folds."""
    warnings.simplefilter("ignore")
    known = classes >= 0
    models = [LogisticRegression(max_iter=300), LGBMClassifier(verbose=-1)]
    if with_mlp:
        models.append(MLPClassifier(early_stopping=True, random_state=0))
    folds = StratifiedKFold(3, shuffle=True, random_state=0)
    aucs = [cross_val_score(model, evidence[known], classes[known], cv=folds, scoring="roc_auc") for model in models]
    return float(np.mean(aucs, axis=1).max())


def with_residuals(known: NDArray[np.floating], release: NDArray[np.floating], widest: int | None = None) -> Floats:
    """The columns, the vector, the residuals of each regressed on the other, and their lengths."""
    parts = [known, scale(release)]
    for given, wanted in (parts[:2], parts[::-1]):
        narrow = wanted[:, :widest]
        residuals = narrow - Ridge().fit(given, narrow).predict(given).reshape(narrow.shape)
        parts += [scale(residuals), scale(np.linalg.norm(residuals, axis=1, keepdims=True))]
    return np.asarray(np.hstack(parts))


def informed_auc(known: Floats, release: Floats, classes: Rows, with_mlp: bool = False) -> float:
    return best_auc(with_residuals(known, release), classes, with_mlp)


def reidentified_share(known: Floats, release: Floats) -> float:
    """A tenth of the rows are known. Ties are split, and the better direction of regression counts."""
    order = np.random.default_rng(0).permutation(len(known))
    seeds, rest = order[: len(known) // 10], order[len(known) // 10 :]
    targets = rest[:5000]
    rows = scale(release)
    distinct, own, holders = np.unique(rows[rest], axis=0, return_inverse=True, return_counts=True)
    own = own.ravel()[: len(targets)]
    spaces = (
        (Ridge().fit(known[seeds], rows[seeds]).predict(known[targets]).reshape(len(targets), -1), distinct),
        (known[targets], Ridge().fit(rows[seeds], known[seeds]).predict(distinct)),
    )
    picks = [NearestNeighbors(n_neighbors=1).fit(pool).kneighbors(people)[1].ravel() for people, pool in spaces]
    return max(float(np.mean((picked == own) / holders[own])) for picked in picks)


def link_auc(release: Floats, edges: Rows) -> float:
    """The best of two distances and of models trained on pairs, on 5,000 edges and as many unlinked pairs."""
    draw = np.random.default_rng(0)
    linked = {(min(a, b), max(a, b)) for a, b in edges.tolist()}
    others = [p for p in np.sort(draw.integers(len(release), size=(9000, 2))).tolist() if p[0] != p[1]]
    others = [pair for pair in others if tuple(pair) not in linked][:5000]
    pairs = np.vstack([draw.permutation(np.array(sorted(linked)))[:5000], others])
    truth = (np.arange(len(pairs)) < len(pairs) - len(others)).astype(np.int64)
    a, b = release[pairs[:, 0]], release[pairs[:, 1]]
    cosine = (a * b).sum(1) / (np.linalg.norm(a, axis=1) * np.linalg.norm(b, axis=1) + 1e-12)
    plain = [float(roc_auc_score(truth, score)) for score in (cosine, -np.linalg.norm(a - b, axis=1))]
    return max(*plain, best_auc(scale(np.hstack([np.abs(a - b), a * b])), truth))
