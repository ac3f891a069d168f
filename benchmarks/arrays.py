"""A study as the probes write it, so that the peers work on the very same numbers."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
TRAIN, VALIDATION, TEST = range(3)


@dataclass(frozen=True)
class Arrays:
    features: Floats
    edges: NDArray[np.int64]
    task: NDArray[np.int64]
    sensitive: NDArray[np.int64]
    split: NDArray[np.int64]
    disclosed: NDArray[np.int64]

    def rows(self, part: int) -> NDArray[np.int64]:
        return np.flatnonzero((self.split == part) & (self.task >= 0))


def read_matrix(path: Path, rows: int) -> Floats:
    return np.fromfile(path, np.float32).reshape(rows, -1)


def read_arrays(folder: Path) -> Arrays:
    task, sensitive, split, disclosed = np.fromfile(folder / "people", np.int32).reshape(-1, 4).T.astype(np.int64)
    edges = np.fromfile(folder / "edges", np.int32).reshape(-1, 2).T.astype(np.int64)
    return Arrays(read_matrix(folder / "features", len(task)), edges, task, sensitive, split, disclosed)
