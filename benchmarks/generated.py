"""Made-up graphs of a given size, in which both the task and the secret show in features and links."""

from pathlib import Path

import numpy as np
import pandas as pd
from harness import ROOT, Study, from_table

SIZES = {
    "pokec-sized": (67_796, 275, 880_000),
    "tenth-million": (100_000, 64, 1_000_000),
    "million": (1_000_000, 64, 10_000_000),
}
FACTORS = 12


def generated_study(name: str) -> Study:
    """The files are made once, in the build folder."""
    folder = ROOT / "build/benchmark-data" / name
    if not (folder / "edges.csv").exists():
        write_graph(folder, *SIZES[name])
    return from_table(str(folder / "nodes.csv"), "task", "secret", f"--edges {folder / 'edges.csv'}")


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
