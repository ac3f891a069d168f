"""Shares an earlier part of the people and then a later one, and fits the recipient's models on the first."""

import shutil
import subprocess
import tempfile
from pathlib import Path

import pandas as pd
from harness import CLI, STUDIES, Study, argument_parser, print_header, print_row
from lightgbm import LGBMClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import cross_val_score

LATER_SHARE = 0.3


def split_data(data: Path, study: Study, folder: Path) -> list[list[str]]:
    """Writes both parts, and returns the options that read each."""
    table = pd.read_csv(data / study.table, dtype=str, keep_default_na=False).sample(frac=1, random_state=0)
    cut = round(len(table) * (1 - LATER_SHARE))
    options = []
    for name, part in (("earlier", table[:cut]), ("later", table[cut:])):
        if "--records" not in study.options:
            part.to_csv(folder / f"{name}.csv", index=False)
            options.append(["--nodes", f"{name}.csv"])
            continue
        shutil.copytree((data / study.table).parent, folder / name)
        for path in (folder / name).glob("*.csv"):
            rows = pd.read_csv(path, dtype=str, keep_default_na=False)
            rows[rows["PATIENT" if "PATIENT" in rows else "Id"].isin(part["Id"])].to_csv(path, index=False)
        options.append(["--records", name])
    return options


def received(package: Path) -> tuple[pd.DataFrame, pd.Series]:
    vectors = pd.read_csv(package / "send/release.csv", index_col="id")
    return vectors, pd.read_csv(package / "send/labels.csv", index_col="id").iloc[:, 0][vectors.index]


def main() -> None:
    parser = argument_parser(__doc__, ["synthea", "credit", "adult"])
    parser.add_argument("--recipient", default="--known none --limit inference=0.3 --accept-untested")
    arguments = parser.parse_args()
    print_header("Data", "Model", "AUC on the first package", "On the second")
    for name in arguments.studies:
        study = STUDIES[name]
        with tempfile.TemporaryDirectory() as place:
            folder = Path(place)
            earlier, later = split_data(arguments.data, study, folder)
            roles = [word for word in study.options.split()[2:] if word != "--download"]
            roles += ["--task", study.task, "--sensitive", study.sensitive, "--send-task", *arguments.recipient.split()]
            for words in (["share", *earlier, *roles, "--out", "q1"], ["apply", "q1", *later, "--out", "q2"]):
                untested = ["--accept-untested"] if "--accept-untested" in roles else []
                subprocess.run([str(CLI), *words, *untested], cwd=folder, check=True, capture_output=True)
            first, second = received(folder / "q1"), received(folder / "q2")
        for model in (LogisticRegression(max_iter=1000), LGBMClassifier(verbose=-1)):
            before = cross_val_score(model, *first, scoring="roc_auc").mean()
            after = roc_auc_score(second[1], model.fit(*first).predict_proba(second[0])[:, 1])
            print_row(name, type(model).__name__, float(before), float(after))


if __name__ == "__main__":
    main()
