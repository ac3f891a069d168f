"""Does the recipient's job with a package, and scores it on people who were left out of the input."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from harness import CLI, argument_parser, print_header, print_row, seeds_of
from lightgbm import LGBMClassifier
from sdv.metadata import Metadata
from sdv.single_table import GaussianCopulaSynthesizer
from sklearn.compose import ColumnTransformer, make_column_selector, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.neighbors import NearestNeighbors
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

# The table, its task, and the other options. Adult's labels alone have a risk of 0.2.
TABLES = {
    "nhanes": ("nhanes/nhanes.csv", "Diabetes", "--sensitive HardDrugs --ignore SurveyYr"),
    "credit": ("credit/credit.csv", "NoDefaultNextMonth", "--sensitive Age --ignore Single"),
    "adult": ("adult/adult.csv", "income", "--sensitive sex --ignore fnlwgt,education --limit inference=0.35"),
}


def read(path: Path) -> pd.DataFrame:
    return pd.read_csv(path, keep_default_na=False, na_values=[""])


def encoder() -> ColumnTransformer:
    numbers = make_pipeline(SimpleImputer(add_indicator=True), StandardScaler())
    levels = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    return make_column_transformer((levels, make_column_selector(dtype_exclude="number")), remainder=numbers)


def aucs(table: pd.DataFrame, outside: pd.DataFrame, task: str) -> list[float]:
    table, outside = table.dropna(subset=task), outside.dropna(subset=task)
    found = []
    for model in (LogisticRegression(max_iter=300), LGBMClassifier(verbose=-1, max_depth=4, learning_rate=0.05)):
        fitted = make_pipeline(encoder(), model).fit(table.drop(columns=task), table[task])
        found.append(float(roc_auc_score(outside[task], fitted.predict_proba(outside.drop(columns=task))[:, 1])))
    return found


def membership(table: pd.DataFrame, inside: pd.DataFrame, outside: pd.DataFrame) -> float:
    """How well the distance to the nearest row tells who was in the data."""
    coding = encoder().fit(inside)
    people = pd.concat([part.sample(min(3000, len(outside)), random_state=0) for part in (inside, outside)])
    distances = NearestNeighbors(n_neighbors=1).fit(coding.transform(table)).kneighbors(coding.transform(people))[0]
    return float(roc_auc_score(np.arange(len(people)) < len(people) / 2, -distances[:, 0]))


def by_sdv(table: pd.DataFrame) -> pd.DataFrame:
    kinds = {
        name: {"sdtype": "numerical" if name in table.select_dtypes("number") else "categorical"} for name in table
    }
    copula = GaussianCopulaSynthesizer(Metadata.load_from_dict({"tables": {"people": {"columns": kinds}}}))
    copula.fit({"people": table})
    return copula.sample(len(table))["people"]


def follow_recipes(send: Path) -> None:
    recipes = dict(re.findall(r"```(\w+)\n(.*?)```", (send / "data-sheet.md").read_text(), re.DOTALL))
    for program, language in (([sys.executable, "-"], "python"), (["Rscript", "-"], "r")):
        subprocess.run(program, input=recipes[language], cwd=send, text=True, check=True, stdout=subprocess.DEVNULL)


def figures(data: Path, name: str, seed: int) -> list[list[float]]:
    """For the raw table, ours and SDV's. The seed picks who is left out."""
    path, task, options = TABLES[name]
    people = read(data / path).sample(frac=1, random_state=seed)
    cut = len(people) * 3 // 4
    with tempfile.TemporaryDirectory() as place:
        folder = Path(place)
        people[:cut].to_csv(folder / "people.csv", index=False)
        words = f"share --nodes people.csv --task {task} {options} --send-task --out q1".split()
        subprocess.run([CLI, *words], cwd=folder, check=True, capture_output=True)
        follow_recipes(folder / "q1/send")
        ours = read(folder / "q1/send/synthetic.csv").merge(read(folder / "q1/send/labels.csv")).drop(columns="id")
    inside, outside = people[:cut][ours.columns], people[cut:][ours.columns]
    return [
        [*aucs(table, outside, task), membership(table, inside, outside)] for table in (inside, ours, by_sdv(inside))
    ]


def main() -> None:
    arguments = argument_parser(__doc__, list(TABLES)).parse_args()
    print_header("Data", "Fitted on", "Logistic", "Boosted trees", "Who was in the data")
    for name in arguments.studies:
        means = np.mean([figures(arguments.data, name, seed) for seed in seeds_of(arguments)], axis=0)
        for source, row in zip(("The raw table", "synthetic.csv", "SDV's table"), means, strict=True):
            print_row(name, source, *row)


if __name__ == "__main__":
    main()
