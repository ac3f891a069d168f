"""Each kind of input, as the program understands it."""

import datetime
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd
import polars as pl
import pytest
import scipy.sparse
import torch
from torch_geometric.data import Data

import graphveil
from graphveil import InputError, Study
from graphveil._arff import arff_of

ROLES = {"task": "task", "sensitive": "secret"}
# Not the last person, so the number of people cannot be read off the edges.
PAIRS = np.array([[0, 1], [1, 2], [2, 3], [0, 5], [7, 9]])


def cells(values, **options):
    file = arff_of(pd.DataFrame({"a": pd.Series(values, **options)}))
    return file.content.decode().splitlines()[file.header_lines :]


@pytest.mark.parametrize("dtype", [np.float64, np.float32])
def test_floats_keep_every_bit(dtype):
    random = np.random.default_rng(0)
    values = (random.normal(size=2000) * 10.0 ** random.integers(-30, 30, 2000)).astype(dtype)
    assert (np.array(cells(values)).astype(dtype) == values).all()
    assert cells([0.1, 3, None], dtype=dtype) == ["0.1", "3", "?"]


@pytest.mark.parametrize("dtype", ["Int64", "UInt64", object])
def test_long_integers_beside_a_gap_are_not_rounded(dtype):
    assert cells([999_999_999_999_999_999, None], dtype=dtype) == ["999999999999999999", "?"]


def test_each_type_keeps_its_kind():
    days = pd.date_range("2020-01-02", periods=6)
    frame = pd.DataFrame(
        {
            "amount": [1.5, np.nan, 2, 3, 4, 5],
            "money": [Decimal("1.10")] * 5 + [None],
            "wait": pd.to_timedelta([1, 2, 3, 4, 5, None], unit="h"),
            "code": pd.Categorical([1, 2, 1, 2, 1, None]),
            "country": pd.Categorical(["NA", "na", "?", "NA", "NA", None]),
            "zip": ["01013", "1013"] * 3,
            "it's, %odd\\": ["a'b", "c,d", 'e"f', "%g\\", "{é}", "a'b"],
            "flag": [True, False] * 3,
            "day": days,
            "moment": (days + pd.Timedelta("5h3min")).tz_localize("Asia/Tokyo"),
            "birthday": [datetime.date(1980, 2, 1)] * 5 + [None],
            "genres": [["x", "y"], ["y"]] * 3,
            "blank": [None] * 6,
        }
    )
    found = Study(frame, list="genres").inspect()
    assert found["kind"].drop("blank").to_dict() == {
        **dict.fromkeys(["amount", "money", "wait"], "number"),
        **dict.fromkeys(["code", "country", "zip", "it's, %odd\\", "flag"], "category"),
        **dict.fromkeys(["day", "moment", "birthday"], "date"),
        "genres": "list",
    }
    assert found["missing"].tolist() == [1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 1, 0, 6]
    assert found["levels"]["country"] == {"NA": 3, "na": 1, "?": 1}
    assert found["levels"]["zip"] == {"01013": 3, "1013": 3}
    assert set(found["levels"]["it's, %odd\\"]) == set(frame["it's, %odd\\"])


def test_polars_is_read_as_pandas_is(people):
    columns = {name: column.tolist() for name, column in people.items()}
    columns |= {"visits": [None, 1, 2] * 80, "day": [datetime.date(2020, 1, 1 + row % 9) for row in range(240)]}
    theirs = pl.DataFrame(columns).with_columns(pl.col("ward").cast(pl.Categorical))
    expected = Study(pd.DataFrame(columns)).inspect()
    for frame in (theirs, theirs.lazy()):
        pd.testing.assert_frame_equal(Study(frame).inspect(), expected)


def test_an_index_is_the_id_and_never_a_feature(people):
    assert Study(people.rename(columns={"id": "who"}).set_index("who")).inspect().attrs["id"] == "who"
    sampled = Study(people.sample(100, random_state=0)).inspect()
    assert sampled.attrs["id"] == "id" and sampled["starts_ignored"]["column_1"]
    stacked = Study(pd.concat([people[:100], people[100:].reset_index(drop=True)])).inspect()
    assert set(stacked.index) == set(people) - {"id"}


def matrix():
    return scipy.sparse.coo_array((np.ones(len(PAIRS)), PAIRS.T), shape=(240, 240))


@pytest.mark.parametrize(
    "edges",
    [
        lambda ids: pd.DataFrame(ids[PAIRS]),
        lambda ids: pd.DataFrame(ids[PAIRS], columns=["from", "to"], index=[9, 8, 7, 3, 1]),
        lambda ids: pl.DataFrame({"source": ids[PAIRS[:, 0]], "target": ids[PAIRS[:, 1]]}),
        lambda ids: ids[PAIRS].tolist(),
        lambda ids: ids[PAIRS].astype(str),
        lambda ids: nx.Graph(ids[PAIRS].tolist()),
        lambda ids: pd.DataFrame(matrix().toarray(), ids, ids),
        lambda ids: PAIRS,
        lambda ids: torch.tensor(PAIRS.T),
        lambda ids: matrix(),
        lambda ids: matrix().toarray(),
        lambda ids: torch.tensor(matrix().toarray()).to_sparse(),
        lambda ids: Data(edge_index=torch.tensor(PAIRS.T), num_nodes=240),
    ],
)
def test_edges(people, edges):
    found = Study(people, edges(people["id"].to_numpy())).inspect().attrs
    assert (found["nodes"], found["edges"], found["dropped"]) == (240, len(PAIRS), [])


def test_an_array_of_ids_is_not_taken_for_rows(people):
    with pytest.raises(InputError, match="by their row.*Give ids in a frame"):
        Study(people, people["id"].to_numpy()[PAIRS])


def test_paths(people):
    people.to_csv("a b.csv", index=False)
    assert Study(Path("a b.csv"), PAIRS).inspect().attrs["edges"] == len(PAIRS)
    nx.write_graphml(nx.path_graph(7), "g.graphml")
    assert Study(graph="g.graphml").inspect().attrs["edges"] == 6


def test_networkx_brings_columns_edges_and_the_unlinked():
    graph = nx.karate_club_graph()
    graph.add_node("alone", club="Officer")
    found = Study(graph, weighted=True).inspect()
    assert (found.attrs["nodes"], found.attrs["edges"]) == (35, 78)
    assert found["levels"]["club"] == {"Mr. Hi": 17, "Officer": 18}


def test_geometric_data_brings_columns_and_edges_but_no_mask():
    rows = torch.arange(12)
    data = Data(torch.rand(12, 2).bfloat16(), torch.tensor(PAIRS.T), y=rows % 2, secret=rows % 3, train_mask=rows < 6)
    found = Study(data).inspect()
    assert set(found.index) == {"x_0", "x_1", "y", "secret"}
    assert (found.attrs["nodes"], found.attrs["edges"]) == (12, len(PAIRS))


def test_arrays_as_people_and_as_more_columns(people):
    assert list(Study(torch.rand(9, 2, requires_grad=True)).inspect().index) == ["x_0", "x_1"]
    more = [np.ones((240, 2)), scipy.sparse.random(240, 500, 0.02), people[["id"]].assign(extra=1.5)]
    kinds = Study(people, join=more).inspect()["kind"]
    assert len(kinds) == 5 + 2 + 1 + 1 and (kinds == "list").sum() == 1 and "extra" in kinds


@pytest.mark.parametrize(
    "tied",
    [
        lambda vectors, ids: vectors.set_axis(ids)[::-1],
        lambda vectors, ids: vectors.set_axis(ids.to_numpy())[::-1],
        lambda vectors, ids: vectors[::-1],
        lambda vectors, ids: pl.DataFrame({"z": vectors[0].to_numpy(), "id": ids.to_numpy()}).reverse(),
        lambda vectors, ids: torch.tensor(vectors.to_numpy(), requires_grad=True),
        lambda vectors, ids: scipy.sparse.csr_matrix(vectors.to_numpy()),
    ],
)
def test_a_planted_leak_is_found_however_the_vectors_are_tied(people, tied):
    people = people[:120]
    vectors = pd.DataFrame({0: (people["secret"] == "a") + np.random.default_rng(0).normal(size=120) / 20})
    given = tied(vectors, people["id"])
    by_row = isinstance(given, pd.DataFrame) and given.index.max() < 120
    result = Study(people.drop(columns="id") if by_row else people, known=[], **ROLES).assess(given)
    assert result.decision == "over_limits"
    assert result.findings.query("threat == 'inference'")["risk"].max() > 0.95


def test_an_index_that_counts_is_tied_to_ids_in_another_order(people):
    people = people[:120].assign(id=np.random.default_rng(0).permutation(120) + 1)
    vectors = pd.DataFrame({"z": (people.sort_values("id")["secret"] == "a").to_numpy(float)}, range(1, 121))
    assert Study(people, known=[], **ROLES).assess(vectors).findings["risk"][0] > 0.95


def test_vectors_of_strangers_are_refused(people):
    with pytest.raises(InputError, match='vectors, row 0: the id "1000" is not in the data'):
        Study(people, **ROLES).assess(pd.DataFrame(np.ones((240, 2)), pd.Index(range(1000, 1240), name="who")))


def test_only_pandas_and_numpy_are_imported():
    others = "{'torch', 'polars', 'scipy', 'networkx'}"
    code = f"import sys, graphveil; graphveil.Study([[1, 2]], [(0, 1)]); assert not {others} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=Path(graphveil.__file__).parents[1], check=True)
