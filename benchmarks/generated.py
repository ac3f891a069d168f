"""Made-up graphs, in which both the task and the secret show in features and links, and widened tables."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from harness import ROOT, STUDIES, Study, from_table

SIZES = {
    "pokec-sized": (67_796, 275, 880_000),
    "tenth-million": (100_000, 64, 1_000_000),
    "million": (1_000_000, 64, 10_000_000),
}
WIDENED = ["1000-levels", "300-columns"]
FACTORS = 12


def generated_study(name: str) -> Study:
    """The files are made once, in the build folder."""
    folder = ROOT / "build/benchmark-data" / name
    if not (folder / "edges.csv").exists():
        write_graph(folder, *SIZES[name])
    return from_table(str(folder / "nodes.csv"), "task", "secret", f"--edges {folder / 'edges.csv'}")


def widened_adult(name: str, data: Path) -> Study:
    """Adult with one more category, or with noisy mixtures of its numbers."""
    adult = STUDIES["adult"]
    table = pd.read_csv(data / adult.table)
    draw = np.random.default_rng(0)
    if name == "1000-levels":
        table["district"] = [f"d{level}" for level in draw.integers(1000, size=len(table))]
    else:
        numbers = table.select_dtypes("number").rank(pct=True).to_numpy()
        more = numbers @ draw.standard_normal((numbers.shape[1], 300 - table.shape[1]))
        table = table.join(pd.DataFrame(more + draw.standard_normal(more.shape)).round(2).add_prefix("x"))
    path = ROOT / f"build/benchmark-data/{name}.csv"
    path.parent.mkdir(parents=True, exist_ok=True)
    table.to_csv(path, index=False)
    return replace(adult, table=str(path), options=adult.options.replace(adult.table, str(path)))


def write_graph(folder: Path, nodes: int, features: int, edges: int) -> None:
    draw = np.random.default_rng(0)
    factors = draw.standard_normal((nodes, FACTORS), dtype=np.float32)
    values = factors @ draw.standard_normal((FACTORS, features), dtype=np.float32)
    values += 2 * draw.standard_normal(values.shape, dtype=np.float32)
    table = pd.DataFrame((10 * values).astype(np.int16), columns=[f"x{column}" for column in range(features)])
    task, secret = ((factors[:, column] + 0.7 * draw.standard_normal(nodes) > 0).astype(int) for column in (0, 1))
    # Two links in three stay among people of the same task and secret.
    kind = 2 * task + secret
    order = np.argsort(kind)
    sizes = np.bincount(kind)
    left = draw.integers(nodes, size=edges)
    alike = order[(np.cumsum(sizes) - sizes)[kind[left]] + draw.integers(sizes[kind[left]])]
    right = np.where(draw.random(edges) < 2 / 3, alike, draw.integers(nodes, size=edges))
    folder.mkdir(parents=True, exist_ok=True)
    pd.concat([table, pd.DataFrame({"task": task, "secret": secret})], axis=1).to_csv(
        folder / "nodes.csv", index_label="id"
    )
    pd.DataFrame({"source": left, "target": right}).to_csv(folder / "edges.csv", index=False)
