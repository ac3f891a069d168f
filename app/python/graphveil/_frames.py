"""Other libraries' objects as frames and arrays. None of those libraries is imported here."""

import sys
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ._errors import InputError


def is_a(value: object, module: str, *names: str) -> bool:
    """Whoever holds such an object has imported its module."""
    return isinstance(value, tuple(getattr(sys.modules.get(module), name, ()) for name in names))


def is_sparse(value: object) -> bool:
    return is_a(value, "scipy.sparse", "spmatrix", "sparray")


def is_geometric(value: object) -> bool:
    return is_a(value, "torch_geometric.data", "Data")


def is_networkx(value: object) -> bool:
    return is_a(value, "networkx", "Graph")


def is_frame(value: object) -> bool:
    return isinstance(value, pd.DataFrame | pd.Series) or is_a(value, "polars", "DataFrame", "LazyFrame", "Series")


def array_of(value: Any, role: str) -> NDArray[Any]:
    if is_a(value, "torch", "Tensor"):
        tensor = value.detach().cpu().to_dense()
        # NumPy has no bfloat16.
        value = (tensor.float() if tensor.is_floating_point() and tensor.element_size() < 4 else tensor).numpy()
    elif is_sparse(value):
        value = value.toarray()
    elif isinstance(value, np.ma.MaskedArray):
        value = np.ma.filled(value.astype(float), np.nan)
    array = np.asarray(value)
    if array.ndim == 0:
        raise TypeError(f"{role} must be a frame, an array, a graph or a path, not a {type(value).__name__}.")
    if array.ndim > 2:
        raise InputError(f"{role} must have one or two dimensions, but its shape is {array.shape}.")
    return array


def _columns_of(array: NDArray[Any], name: str) -> dict[str, NDArray[Any]]:
    if array.ndim == 1 or array.shape[1] == 1:
        return {name: array.ravel()}
    return {f"{name}_{place}": column for place, column in enumerate(array.T)}


def _from_polars(column: Any) -> Any:
    """Polars' own conversion needs pyarrow, and rounds long ids in a column with a gap."""
    if column.dtype.is_float() or column.dtype.is_integer() and not column.null_count():
        return column.to_numpy()
    values = pd.Series(column.to_list(), dtype=object)
    return values.astype("category") if is_a(column.dtype, "polars", "Categorical", "Enum") else values


def frame_of(value: Any, role: str) -> pd.DataFrame:
    """One row for each person, or for each edge of an edge list."""
    if isinstance(value, pd.DataFrame):
        return value
    if isinstance(value, pd.Series):
        return value.to_frame()
    if is_frame(value):
        table = value.to_frame() if is_a(value, "polars", "Series") else value.lazy().collect()
        return pd.DataFrame({column.name: _from_polars(column) for column in table.get_columns()})
    if is_networkx(value):
        frame = pd.DataFrame([attributes for _, attributes in value.nodes(data=True)], dtype=object)
        frame.index = pd.Index(list(value), name="node" if "id" in frame else "id", tupleize_cols=False)
        return frame
    if is_geometric(value):
        columns: dict[str, NDArray[Any]] = {}
        for name, values in value:
            # A mask is the user's own split, and says nothing about a person.
            if value.is_node_attr(name) and not name.endswith("_mask") and not name.startswith("adj"):
                columns |= _columns_of(array_of(values, f"{role}.{name}"), name)
        return pd.DataFrame(columns)
    if isinstance(value, Mapping):
        return pd.DataFrame(dict(value))
    array = array_of(value, role)
    return pd.DataFrame(array if array.dtype.names else _columns_of(array, "x"))


def edge_frame_of(graph: Any) -> pd.DataFrame:
    rows = [{**attributes, "source": one, "target": other} for one, other, attributes in graph.edges(data=True)]
    frame = pd.DataFrame(rows, dtype=object)
    return frame[["source", "target", *frame.columns.drop(["source", "target"])]]


def with_index_as_columns(frame: pd.DataFrame) -> pd.DataFrame:
    """A copy, laid out as pandas saves it to Parquet: an index comes first, unless it says nothing of who is who."""
    index = frame.index
    table = frame.reset_index(drop=True)
    table.columns = pd.Index(
        ["_".join(filter(None, map(str, name))) if isinstance(name, tuple) else str(name) for name in table.columns]
    )
    only_counts = isinstance(index, pd.RangeIndex) and (index.start, index.step) == (0, 1)
    if not any(index.names) and (only_counts or not index.is_unique):
        return table
    for level in reversed(range(index.nlevels)):
        name = str(index.names[level] or "")
        values = pd.Series(index.get_level_values(level))
        # set_index(drop=False) leaves the ids in both places.
        if name not in table or not table[name].equals(values):
            table.insert(0, name, values, allow_duplicates=True)
    return table
