"""The rest of our assessment in scikit-learn and LightGBM, with the same samples, folds and model sizes.

It lacks our blends, membership, the pair models of re-identification, the risk curve and the search for wider sets.
"""

import numpy as np
from arrays import Arrays, Floats
from informed_peers import link_auc, reidentified_share, with_residuals
from joblib import Parallel, delayed
from peer_audit import Rows, fold_auc, trees
from sklearn.base import ClassifierMixin
from sklearn.decomposition import PCA
from sklearn.linear_model import LogisticRegression, Ridge, RidgeCV
from sklearn.model_selection import StratifiedKFold
from sklearn.neighbors import KNeighborsRegressor
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import scale

WIDEST = 128


def best_aucs(models: list[ClassifierMixin], evidence: list[Floats], classes: Rows, folds: int) -> Floats:
    """For each piece of evidence."""
    splits = list(StratifiedKFold(folds, shuffle=True, random_state=0).split(classes, classes))
    aucs = Parallel(n_jobs=-1)(
        delayed(fold_auc)(model, x, classes, *split) for x in evidence for model in models for split in splits
    )
    return np.asarray(np.reshape(aucs, (len(evidence), len(models), folds)).mean(2).max(1), np.float32)


def informed(known: Floats, release: Floats) -> Floats:
    return with_residuals(known, release, 48).astype(np.float32)


def unexplained(values: Floats, given: Floats) -> Floats:
    return np.asarray(scale(values - Ridge().fit(given, values).predict(given).reshape(values.shape)), np.float32)


def search_aucs(evidence: list[Floats], classes: Rows, taught: int) -> Floats:
    """By quick attackers who learn from the first people or, if there are none such, from each half."""
    models = [trees(16, 6 if taught else 4, 0.35), LogisticRegression(max_iter=150)]
    if not taught:
        return best_aucs(models, evidence, classes, 2)
    split = np.split(np.arange(len(classes)), [taught])
    aucs = Parallel(n_jobs=-1)(delayed(fold_auc)(model, x, classes, *split) for x in evidence for model in models)
    return np.asarray(np.reshape(aucs, (len(evidence), -1)).max(1), np.float32)


def worst_columns(columns: list[Floats], release: Floats, classes: Rows, taught: int) -> list[int]:
    """A greedy search for three. After the first step only the twelve best are tried again."""
    narrow = PCA(min(32, release.shape[1])).fit_transform(release)
    chosen: list[int] = []
    left = list(range(len(columns)))
    for _ in range(3):
        spared = max(0, taught - 2400) if len(left) > 32 else 0
        known = [np.hstack([columns[each][spared:] for each in [*chosen, added]]) for added in left]
        controls = search_aucs(known, classes[spared:], taught - spared)
        attacks = search_aucs([informed(x, narrow[spared:]) for x in known], classes[spared:], taught - spared)
        order = [left[place] for place in np.argsort((controls - attacks) / np.maximum(0.05, 1 - controls))]
        chosen, left = [*chosen, order[0]], order[1:13]
    return chosen


def informed_aucs(known: list[Floats], release: Floats, classes: Rows) -> Floats:
    """For each set of known columns alone, and then for each with the release."""
    folds = 3 if len(classes) >= 10_000 else 5
    models = [
        MLPClassifier((64, 32), batch_size=120, learning_rate_init=0.004, early_stopping=True),
        trees(60, 4, 0.1) if len(classes) < 3000 else trees(60, 6, 1 / 6),
        LogisticRegression(max_iter=150),
    ]
    narrow = PCA(WIDEST).fit_transform(release) if release.shape[1] > WIDEST else release
    if release.shape[1] > WIDEST:
        wide = [np.hstack([x, unexplained(release, x), unexplained(x, release)]) for x in known]
        best_aucs(models[1:], wide, classes, folds)
    return best_aucs(models, known + [informed(x, narrow) for x in known], classes, folds)


def attack_absence(known: list[Floats], release: Floats, absent: Rows) -> None:
    """Who has no value: from the release alone, and with each set of known columns."""
    models = [
        MLPClassifier((64, 32), batch_size=120, learning_rate_init=0.004, early_stopping=True),
        trees(60, 6, 1 / 6),
        LogisticRegression(max_iter=150),
    ]
    white = PCA(min(WIDEST // 2, release.shape[1]), whiten=True).fit_transform(release)
    best_aucs(models, [np.hstack([release[:, :WIDEST], white])], absent, 5)
    informed_aucs(known, release, absent)


def assess(release: Floats, arrays: Arrays, widths: list[int]) -> float:
    """The AUC of an attacker who knows every column. `widths` are those of the columns among the features."""
    own, features = scale(release), arrays.features
    everyone = np.random.default_rng(0).permutation(len(own))[:40_000]
    people = everyone[arrays.sensitive[everyone] >= 0]
    columns = np.split(features, np.cumsum(widths)[:-1], axis=1)
    judged = min(4000, len(people) // 3)
    taught = min(10_000, len(people) - judged) if len(people) - judged >= 4000 else 0
    sample = people[: taught + judged]
    worst = worst_columns([column[sample] for column in columns], own[sample], arrays.sensitive[sample], taught)
    label = (arrays.task[:, None] == np.unique(arrays.task)).astype(np.float32)
    known = [label, np.hstack([columns[each] for each in worst]), features]
    aucs = informed_aucs([x[people] for x in known], own[people], arrays.sensitive[people])
    if len(people) < len(everyone):
        attack_absence([x[everyone] for x in known], own[everyone], (arrays.sensitive[everyone] < 0).astype(np.int64))

    reidentified_share(features.astype(float), own)
    if arrays.edges.size:
        link_auc(own, np.random.default_rng(0).permutation(arrays.edges.T)[:20_000])
    scored, train = np.split(people[:10_000], [min(4000, 2 * len(people) // 5)])
    for model in (RidgeCV(), KNeighborsRegressor(10, algorithm="brute")):
        model.fit(own[train], features[train]).predict(own[scored])
    return float(aucs[-1])
