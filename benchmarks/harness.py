"""Runs graphveil-cli on the reference data, and reads what it writes."""

import argparse
import json
import os
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

ROOT = Path(__file__).resolve().parents[1]
CLI = Path(os.environ.get("GRAPHVEIL_CLI", ROOT / "build/bin/graphveil-cli"))


@dataclass(frozen=True)
class Study:
    """Paths in `table` and `options` are relative to the data folder."""

    table: str
    task: str
    sensitive: str
    options: str


def from_table(table: str, task: str, sensitive: str, options: str) -> Study:
    return Study(table, task, sensitive, f"--nodes {table} {options}")


STUDIES = {
    "german": from_table(
        "german/german.csv",
        "GoodCustomer",
        "Gender",
        "--edges german/german_edges.txt --ignore OtherLoansAtStore,PurposeOfLoan",
    ),
    "nba": from_table("nba/nba.csv", "SALARY", "country", "--edges nba/nba_relationship.txt --unknown SALARY=-1"),
    "rochester": from_table("rochester/nodes.csv", "year", "gender", "--edges rochester/edges.csv"),
    "bail": from_table("bail/bail.csv", "RECID", "WHITE", "--similarity 0.6 --similarity-with-sensitive"),
    "credit": from_table(
        "credit/credit.csv", "NoDefaultNextMonth", "Age", "--similarity 0.7 --similarity-with-sensitive --ignore Single"
    ),
    "adult": from_table("adult/adult.csv", "income", "sex", "--ignore fnlwgt,education"),
    "nhanes": from_table("nhanes/nhanes.csv", "Diabetes", "HardDrugs", "--ignore SurveyYr"),
    "synthea": Study("synthea/patients.csv", "Prediabetes", "GENDER", "--records synthea --download"),
}


def find(result: dict[str, Any], threat: str, assumption: str, earlier: bool = False) -> dict[str, Any]:
    return next(
        dict(found)
        for found in result["assessment"]["findings"]
        if (found["threat"], found["assumption"]) == (threat, assumption)
        and (found["knows"]["graph"], found["knows"]["earlier"]) == (False, earlier)
    )


@dataclass(frozen=True)
class Outcome:
    result: dict[str, Any]
    vectors: NDArray[np.float64]
    disclosed: NDArray[np.bool_]
    split: NDArray[np.str_]

    def finding(self, threat: str, assumption: str = "irrelevant", earlier: bool = False) -> dict[str, Any]:
        """The first such finding whose attacker does not have the graph."""
        return find(self.result, threat, assumption, earlier)

    @property
    def release(self) -> dict[str, Any]:
        """The release-only audit of the one sensitive column."""
        (column,) = self.result["privacy"].values()
        return dict(column["release"])

    @property
    def figures(self) -> list[float]:
        """Leakage, task AUC and features kept."""
        utility = self.result["utility"]
        return [self.release["auc"], utility["auc"], utility["retained_r2"]]


def argument_parser(description: str | None, studies: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared/data")
    parser.add_argument("--studies", nargs="+", default=list(studies))
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--first-seed", type=int, default=0)
    return parser


def seeds_of(arguments: argparse.Namespace) -> range:
    return range(arguments.first_seed, arguments.first_seed + arguments.seeds)


def call_cli(command: str, data: Path, study: Study, options: str, out: Path) -> None:
    roles = ["--task", study.task, "--sensitive", study.sensitive]
    words = [str(CLI), command, *study.options.split(), *roles, *options.split(), "--out", str(out)]
    done = subprocess.run(words, cwd=data, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise RuntimeError(done.stderr)


def disclosure_option(disclosed: str) -> str:
    return "" if disclosed == "all" else f"--disclose {disclosed}"


def sweep(data: Path, study: Study, options: str) -> pd.DataFrame:
    with tempfile.TemporaryDirectory() as folder:
        call_cli("sweep", data, study, options, Path(folder))
        return pd.read_csv(Path(folder) / "runs.csv").fillna({"settings": ""})


def run(data: Path, study: Study, options: str, seed: int, keep: Path | None = None) -> Outcome:
    with tempfile.TemporaryDirectory() as folder:
        out = keep or Path(folder)
        call_cli("run", data, study, f"{options} --seed {seed}", out)
        return Outcome(
            json.loads((out / "result.json").read_text()),
            pd.read_csv(out / "embedding.csv").iloc[:, 1:].to_numpy(dtype=float),
            pd.read_csv(out / "split.csv")["disclosed"].to_numpy(dtype=bool),
            pd.read_csv(out / "split.csv")["split"].to_numpy(dtype=str),
        )


def print_row(*cells: str | float) -> None:
    """One row of a Markdown table."""
    print("|", " | ".join(c if isinstance(c, str) else f"{c:.3f}" for c in cells), "|", flush=True)


def print_header(*names: str) -> None:
    print_row(*names)
    print_row(*["---"] * len(names))
