import os
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

os.environ.setdefault("GRAPHVEIL_PROGRAMS", str(Path(__file__).parents[2] / "build/bin"))
# On data as small as this, threads only wait for each other.
os.environ["OMP_NUM_THREADS"] = "1"


@pytest.fixture(autouse=True)
def temporary(tmp_path, tmp_path_factory, monkeypatch):
    """Each test works in a folder of its own, and must leave nothing in the temporary one."""
    folder = tmp_path_factory.mktemp("temporary")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield folder
    assert not list(folder.glob("graphveil-*"))


@pytest.fixture
def make_people():
    """`income` gives the task away, and nothing tells the secret."""

    def make(count=240, first=0):
        random = np.random.default_rng(first)
        income = random.normal(size=count)
        return pd.DataFrame(
            {
                "id": 105_305_397_000_000_001 + 7 * np.arange(first, first + count),
                "income": income,
                "age": random.integers(20, 80, count),
                "ward": random.choice(["north", "south", "None"], count),
                "task": np.where(income + random.normal(size=count) / 2 > 0, "yes", "no"),
                "secret": random.choice(["a", "b"], count),
            }
        )

    return make


@pytest.fixture
def people(make_people):
    return make_people()
