"""The user's objects as the files and options that the program takes."""

import io
import json
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ._arff import arff_of
from ._errors import InputError
from ._frames import (
    array_of,
    edge_frame_of,
    frame_of,
    is_a,
    is_frame,
    is_geometric,
    is_networkx,
    is_sparse,
    with_index_as_columns,
)
from ._options import Options, absolute, changed, settled, words_of
from ._program import InputFile, session

_READING_OPTIONS = ("nodes", "id", "header", "names", "separator", "encoding")


def _saved(save: Callable[[io.BytesIO], object]) -> InputFile:
    buffer = io.BytesIO()
    save(buffer)
    return InputFile(buffer.getvalue())


def _numbers(array: NDArray[Any], role: str) -> NDArray[Any]:
    try:
        return array if array.dtype.kind in "iuf" else array.astype(float, casting="unsafe")
    except (TypeError, ValueError) as error:
        raise InputError(f"{role} must hold only numbers: {error}. Ids go in a frame's index.") from None


@dataclass
class Inputs:
    """The files are held in memory, and are on disk only during a call."""

    files: dict[str, InputFile] = field(default_factory=dict)
    options: dict[str, object] = field(default_factory=dict)
    people: pd.DataFrame | None = None
    """As written; None if the people came as a path."""

    def with_options(self, options: Options) -> "Inputs":
        return Inputs(dict(self.files), changed(self.options, options), self.people)

    def with_vectors(self, vectors: object) -> "Inputs":
        inputs = self.with_options({})
        if vectors is not None:
            inputs.options["embedding"] = inputs._vectors(vectors)
        return inputs

    def add_people(self, people: object) -> str | None:
        """Returns the name of the index, if that is the id."""
        if isinstance(people, str | os.PathLike):
            self.options["nodes"] = absolute(people)
            return None
        if is_sparse(people):
            raise TypeError("Give the task and the sensitive columns as a frame, and the sparse matrix as join.")
        frame = frame_of(people, "people")
        # A frame of all rows, or of the first ones, may have its row numbers spelt out.
        if not any(frame.index.names) and frame.index.equals(pd.RangeIndex(len(frame))):
            frame = frame.reset_index(drop=True)
        self.people = with_index_as_columns(frame)
        self.options["nodes"] = self._table("people", self.people)
        has_id_column = any(str(name).lower() == "id" for name in frame.columns) and not is_networkx(people)
        return str(frame.index.name) if frame.index.name and frame.index.is_unique and not has_id_column else None

    def add_joined(self, tables: object) -> None:
        names = []
        for place, table in enumerate(tables if isinstance(tables, list | tuple) else [tables], 1):
            role = "features" if place == 1 else f"features_{place}"
            if isinstance(table, str | os.PathLike):
                names.append(absolute(table))
            elif is_frame(table):
                names.append(self._table(role, with_index_as_columns(frame_of(table, "join"))))
            else:
                names.append(self._sparse(role, table) if is_sparse(table) else self._array(role, table))
        self.options["join"] = names

    def add_edges(self, edges: Any, count_people: Callable[[], int]) -> None:
        """Frames, pairs and NetworkX graphs name people by id; arrays and matrices by their row."""
        if isinstance(edges, str | os.PathLike):
            name = absolute(edges)
        elif is_networkx(edges):
            if edges.number_of_edges() == 0:
                return
            name = self._table("edges", edge_frame_of(edges))
        elif is_frame(edges):
            name = self._edge_frame(frame_of(edges, "edges"))
        elif isinstance(edges, list | tuple | set):
            name = self._edge_frame(pd.DataFrame(list(edges), dtype=object))
        elif is_sparse(edges):
            name = self._sparse("edges", edges)
        elif is_geometric(edges):
            if edges.edge_index is None:
                if "adj_t" in edges:
                    self.add_edges(edges.adj_t, count_people)
                return
            name = self._edge_array(array_of(edges.edge_index, "edge_index"), edges.edge_weight, edges.num_nodes)
        elif is_a(edges, "torch", "Tensor") and edges.layout != sys.modules["torch"].strided:
            entries = (edges if edges.is_sparse else edges.to_sparse_coo()).coalesce()
            name = self._edge_array(array_of(entries.indices(), "edges"), entries.values(), entries.shape[0])
        elif (array := array_of(edges, "edges")).dtype.kind in "OUS":
            name = self._edge_frame(pd.DataFrame(array.T if len(array) == 2 and array.shape[-1] > 3 else array))
        elif 2 in array.shape:
            name = self._edge_array(array, None, count_people())
        else:
            name = self._add("edges.npz", _saved(lambda file: np.savez(file, adj=array)))
        self.options["edges"] = name

    def _add(self, name: str, file: InputFile) -> str:
        self.files[name] = file
        return name

    def _table(self, role: str, table: pd.DataFrame) -> str:
        if table.columns.empty:
            raise InputError(f"{role}: there is nothing in it.")
        return self._add(role + ".arff", arff_of(table))

    def _array(self, role: str, value: object) -> str:
        array = _numbers(array_of(value, role), role)
        return self._add(role + ".npy", _saved(lambda file: np.save(file, array)))

    def _sparse(self, role: str, matrix: Any) -> str:
        save = sys.modules["scipy.sparse"].save_npz
        return self._add(role + ".npz", _saved(lambda file: save(file, matrix.tocsr(), compressed=False)))

    def _edge_frame(self, frame: pd.DataFrame) -> str:
        if len(frame) > 2 and frame.index.equals(frame.columns) or any(frame.index.names):
            frame = with_index_as_columns(frame)
        elif frame.columns.equals(pd.RangeIndex(frame.shape[1])) and frame.shape[1] in (2, 3):
            frame = frame.set_axis(["source", "target", "weight"][: frame.shape[1]], axis="columns")
        return self._table("edges", frame)

    def _edge_array(self, ends: NDArray[Any], weights: object, people: int) -> str:
        if ends.size and ends.max() > people:
            raise InputError(
                f"edges: an array names people by their row, from 0 to {people - 1}, but this one holds {ends.max()}. "
                "Give ids in a frame."
            )
        # The length of x counts those who have no edge.
        arrays: dict[str, Any] = {"edge_index": ends, "x": np.zeros(people, np.uint8)}
        if weights is not None:
            arrays["edge_weight"] = array_of(weights, "edge_weight")
        return self._add("edges.npz", _saved(lambda file: np.savez(file, **arrays)))

    def _vectors(self, vectors: object) -> str:
        if isinstance(vectors, str | os.PathLike):
            return absolute(vectors)
        if not is_frame(vectors):
            return self._array("vectors", vectors)
        frame = frame_of(vectors, "vectors")
        table = with_index_as_columns(frame)
        if table.shape[1] == frame.shape[1] + 1 and self._needs_id_name(frame):
            table.columns = pd.Index(["person_key", *table.columns[1:]])
        return self._table("vectors", table)

    def _needs_id_name(self, vectors: pd.DataFrame) -> bool:
        """Parquet marks an index, and ARFF cannot. Unmarked, these would pass for a dimension or for row numbers."""
        index = vectors.index
        if any(dtype.kind != "f" for dtype in vectors.dtypes):
            return False
        if self.people is None:
            return bool(index.name)
        if index.name:
            return str(index.name) not in self.people
        numbers = (column for _, column in self.people.items() if column.dtype.kind in "iu")
        return any(index.equals(pd.Index(column).sort_values()) for column in numbers)


def inputs_of(people: object, edges: object, join: object, options: Options, *, names_id: bool = True) -> Inputs:
    inputs = Inputs(options=settled(options))
    if people is not None and (index := inputs.add_people(people)) and names_id:
        inputs.options.setdefault("id", index)
    if join is not None:
        inputs.add_joined(join)
    if edges is None and "similarity" not in options and (is_networkx(people) or is_geometric(people)):
        edges = people
    if edges is not None:
        inputs.add_edges(edges, lambda: _count_people(inputs))
    return inputs


def _count_people(inputs: Inputs) -> int:
    if inputs.people is not None:
        return len(inputs.people)
    reading = {name: value for name, value in inputs.options.items() if name in _READING_OPTIONS}
    with session(inputs.files) as call:
        return int(json.loads(call.command("inspect", "--json", *words_of(reading)))["nodes"])
