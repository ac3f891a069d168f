"""Our audit's panel in scikit-learn and LightGBM, with the folds side by side.

It lacks our GCN, contact-list and propagation attackers, the utility figures and the exposures.
"""

import warnings

import numpy as np
from arrays import Arrays, Floats
from joblib import Parallel, delayed
from lightgbm import LGBMClassifier
from numpy.typing import NDArray
from scipy import sparse
from sklearn.base import ClassifierMixin, clone
from sklearn.decomposition import PCA
from sklearn.discriminant_analysis import QuadraticDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import scale

Rows = NDArray[np.int64]


def fold_auc(model: ClassifierMixin, x: Floats, classes: Rows, train: Rows, held: Rows) -> float:
    warnings.simplefilter("ignore")
    fitted = clone(model).fit(x[train], classes[train])
    return float(roc_auc_score(classes[held], fitted.predict_proba(x[held])[:, 1]))


def trees(rounds: int, depth: int, rate: float) -> LGBMClassifier:
    return LGBMClassifier(n_estimators=rounds, max_depth=depth, learning_rate=rate, n_jobs=1, verbose=-1)


def audit(release: Floats, arrays: Arrays, groups: list[Rows]) -> float:
    """The release-only leakage in the first group. The last group is everyone."""
    own = scale(release)
    white = PCA(0.999999, whiten=True).fit_transform(own)
    links = sparse.csr_array((np.ones(arrays.edges.shape[1], np.float32), tuple(arrays.edges)), (len(own),) * 2)
    links = links + links.T
    around = scale(links @ own / (1 + links.sum(1))[:, None])
    hops = [np.isin(np.arange(len(own)), groups[-1][::2]) * (2 * arrays.sensitive - 1).astype(np.float32)]
    for _ in range(4):
        hops.append(links @ hops[-1] / (1 + links.sum(1)))
    votes = scale(np.stack(hops[1:], 1))
    both = np.hstack([own, around, votes])
    jobs = []
    for rows in groups:
        batches = max(1, 0.8 * len(rows) / 120)
        long_epochs = max(1, round(min(2000, 1.2 * len(rows)) / batches))
        jobs += [
            (model, x, rows)
            for model, x in (
                (
                    MLPClassifier((64, 32), batch_size=120, learning_rate_init=0.004, early_stopping=True),
                    np.hstack([own, white]),
                ),
                (MLPClassifier((96,), batch_size=120, learning_rate_init=0.006, max_iter=long_epochs), own),
                (trees(100, 6, 0.1), own),
                (KNeighborsClassifier(int(np.clip(np.sqrt(0.8 * len(rows)), 5, 60)), algorithm="brute"), own),
                (LogisticRegression(max_iter=150), own),
                (LogisticRegression(max_iter=150), white),
                (QuadraticDiscriminantAnalysis(solver="eigen", shrinkage=0.05), white),
            )
        ]
    panel = len(jobs) // len(groups)
    for model, x in ((trees(50, 5, 0.2), both), (LogisticRegression(max_iter=150), both), (trees(40, 3, 0.2), votes)):
        jobs.append((model, x, groups[-1]))
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    aucs = Parallel(n_jobs=-1)(
        delayed(fold_auc)(model, x, arrays.sensitive, rows[train], rows[held])
        for model, x, rows in jobs
        for train, held in folds.split(rows, arrays.sensitive[rows])
    )
    return 0.5 + float(np.abs(np.reshape(aucs, (-1, 5)).mean(1)[:panel] - 0.5).max())
