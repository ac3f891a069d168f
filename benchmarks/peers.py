"""An outsider's attack: scikit-learn and LightGBM, at their defaults but for what is set here."""

import warnings
from pathlib import Path

import numpy as np
import pandas as pd
from harness import Outcome, Study
from lightgbm import LGBMClassifier
from numpy.typing import NDArray
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

# Past this many victims the MLP stops early, as it would otherwise take minutes.
MOST_FOR_FULL_TRAINING = 2000


def attack(vectors: NDArray[np.float64], classes: NDArray[np.int64], seed: int) -> dict[str, float]:
    """Each attacker's mean AUC over five folds, folded about 0.5."""
    warnings.simplefilter("ignore", ConvergenceWarning)
    warnings.filterwarnings("ignore", "X does not have valid feature names")
    attackers = {
        "logistic": LogisticRegression(max_iter=1000),
        "kNN": KNeighborsClassifier(25),
        "MLP": MLPClassifier(early_stopping=len(classes) > MOST_FOR_FULL_TRAINING, random_state=seed),
        "LightGBM": LGBMClassifier(verbose=-1, random_state=seed),
    }
    scaled = StandardScaler().fit_transform(vectors)
    folds = StratifiedKFold(5, shuffle=True, random_state=seed)
    return {
        name: 0.5 + abs(float(cross_val_score(model, scaled, classes, cv=folds, scoring="roc_auc_ovr").mean()) - 0.5)
        for name, model in attackers.items()
    }


def attack_headline_group(data: Path, study: Study, outcome: Outcome, seed: int) -> dict[str, float]:
    """Attacks the same victims as the audit's headline figure, with classes read by pandas."""
    classes = pd.factorize(pd.read_csv(data / study.table)[study.sensitive])[0]
    victims = classes >= 0
    if outcome.release["group"] != "everyone":
        victims &= outcome.disclosed == (outcome.release["group"] == "disclosed")
    if victims.sum() != outcome.release["victims"]:
        raise RuntimeError("The audit and pandas disagree on who the victims are.")
    return attack(outcome.vectors[victims], classes[victims], seed)
