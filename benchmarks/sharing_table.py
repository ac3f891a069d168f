"""Measures what `share` keeps at its defaults, attacks its packages from outside, and sets handwork beside it."""

import json
import tempfile
import time
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from cohorts_comparison import mdav
from harness import STUDIES, Study, argument_parser, call_cli, print_header, print_row, seeds_of
from informed_peers import Rows, encode, read_table
from outside_attackers import Outsider, guessing_auc, sent_rows

ID_COLUMNS = ["id", "ID"]


def feature_columns(table: pd.DataFrame, study: Study) -> pd.DataFrame:
    words = study.options.split()
    ignored = words[words.index("--ignore") + 1].split(",") if "--ignore" in words else []
    return table.drop(columns=[*ID_COLUMNS, study.task, study.sensitive, *ignored], errors="ignore")


def ids_of(table: pd.DataFrame) -> "pd.Series[str]":
    named = [name for name in ID_COLUMNS if name in table]
    return (table[named[0]] if named else table.index.to_series()).astype(str)


def share(data: Path, study: Study, seed: int, out: Path) -> dict[str, float]:
    start = time.monotonic()
    try:
        call_cli("share", data, study, f"--seed {seed}", out)
    except RuntimeError:
        if not (out / "private/result.json").exists():
            raise
        return {"packages": 0}
    utility = json.loads((out / "private/result.json").read_text())["utility"]
    return {"packages": 1, "auc": utility["auc"], "kept": utility["retained_r2"], "seconds": time.monotonic() - start}


def attack(table: pd.DataFrame, study: Study, secret: Rows, package: Path) -> list[float]:
    vectors, drawn = (sent_rows(package, name, ids_of(table)) for name in ("release.csv", "synthetic.csv"))
    return Outsider(feature_columns(table, study), secret, vectors.to_numpy(dtype=float), drawn).risks()


def by_hand(data: Path, study: Study, table: pd.DataFrame, secret: Rows, seed: int) -> list[str | float]:
    """Drops the strongest proxies one by one, and microaggregates the rest, until the audit finds it within limits."""
    columns = feature_columns(table, study)
    known = secret >= 0

    def auc(names: list[str]) -> float:
        return guessing_auc(encode(columns, names)[known], secret[known], with_trees=False)

    order = sorted(columns.columns, key=lambda name: -auc([name]))
    for dropped in range(len(order)):
        # Grouping will not halve a risk, so an audit of this set would be wasted.
        if auc(order[dropped:]) > 0.7:
            continue
        with tempfile.TemporaryDirectory() as folder:
            out = Path(folder)
            grouped = pd.DataFrame(mdav(encode(columns, order[dropped:]), 12), index=ids_of(table))
            grouped.add_prefix("z").to_csv(out / "grouped.csv", index_label="id")
            call_cli("audit", data, study, f"--embedding {out}/grouped.csv --seed {seed}", out)
            result: dict[str, Any] = json.loads((out / "result.json").read_text())
        if result["assessment"]["decision"] == "within_limits":
            return [f"{dropped} of {len(order)}", result["utility"]["auc"], result["utility"]["retained_r2"]]
    return ["All", "", ""]


def main() -> None:
    parser = argument_parser(__doc__, ["adult", "credit", "nhanes", "bail", "rochester", "german"])
    parser.add_argument("--peer-seeds", type=int, default=1, help="how many of the packages are attacked from outside")
    parser.add_argument("--by-hand", nargs="*", default=["nhanes"], help="the studies that are also protected by hand")
    arguments = parser.parse_args()
    warnings.simplefilter("ignore")
    ours = ["Packages", "Task AUC", "Features kept", "Furthest seed", "Seconds"]
    print_header("Data", *ours, "Outsiders: no column", "Greedy set", "Pruned set", "Random sets")
    tables = {name: read_table(arguments.data, STUDIES[name]) for name in [*arguments.studies, *arguments.by_hand]}
    secrets = {name: pd.factorize(table[STUDIES[name].sensitive])[0] for name, table in tables.items()}
    for name in arguments.studies:
        found: list[dict[str, float]] = []
        risks: list[list[float]] = []
        for seed in seeds_of(arguments):
            with tempfile.TemporaryDirectory() as folder:
                found.append(share(arguments.data, STUDIES[name], seed, Path(folder)))
                if found[-1]["packages"] and len(risks) < arguments.peer_seeds:
                    risks.append(attack(tables[name], STUDIES[name], secrets[name], Path(folder)))
        runs = pd.DataFrame(found, columns=["packages", "auc", "kept", "seconds"])
        furthest = (runs["kept"] - runs["kept"].mean()).abs().max()
        figures = [runs["auc"].mean(), runs["kept"].mean(), furthest, f"{runs['seconds'].mean():.0f}"]
        print_row(
            name, f"{runs['packages'].sum()} of {len(runs)}", *figures, *(np.max(risks, 0) if risks else [""] * 4)
        )
    if arguments.by_hand:
        print()
        print_header("By hand", "Columns dropped", "Task AUC", "Features kept")
    for name in arguments.by_hand:
        print_row(name, *by_hand(arguments.data, STUDIES[name], tables[name], secrets[name], arguments.first_seed))


if __name__ == "__main__":
    main()
