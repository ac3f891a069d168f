"""The program's CSV files as frames."""

import unicodedata
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ._arff import cell_text

# The program puts an apostrophe before text that a spreadsheet would take for a formula.
_GUARD = r"^'(?=[=+\-@\t\r])"


def _unguarded(texts: "pd.Series[str]") -> "pd.Series[str]":
    return texts.str.replace(_GUARD, "", regex=True)


def _typed(texts: "pd.Series[str]") -> "pd.Series[str] | pd.Series[float]":
    """Numbers, unless a padding zero shows that they are codes."""
    try:
        return texts if texts.dropna().str.match(r"0\d").any() else pd.to_numeric(texts)
    except ValueError:
        return _unguarded(texts)


def read_table(path: Path, *text_columns: str) -> pd.DataFrame:
    """Only an empty cell is unknown: "None" and "NA" may be classes."""
    table = pd.read_csv(path, dtype=str, keep_default_na=False, na_values=[""])
    for name in table:
        table[name] = _unguarded(table[name]) if name in text_columns else _typed(table[name])
    table.columns = table.columns.str.replace(_GUARD, "", regex=True)
    return table


def read_vectors(path: Path) -> pd.DataFrame:
    """Indexed by the ids, as text."""
    names = pd.read_csv(path, nrows=0).columns
    table = pd.read_csv(path, dtype={**dict.fromkeys(names, np.float32), names[0]: str}, na_filter=False)
    return table.set_index(_unguarded(table.pop(names[0])))


def own_index(ids: "pd.Index[str]", people: pd.DataFrame | None) -> "pd.Index[Any]":
    """The ids in the type and under the name that the user's frame has them, so that the two can be joined."""
    for name, column in people.items() if people is not None else ():
        try:
            if not column.is_unique:
                continue
        except TypeError:
            continue
        texts = pd.Index([unicodedata.normalize("NFC", cell_text(value).strip()) for value in column.tolist()])
        if texts.is_unique and (rows := texts.get_indexer(ids)).min() >= 0:
            own: pd.Index[Any] = pd.Index(column.iloc[rows], tupleize_cols=False).rename(name or None)
            return own
    return ids.astype("int64") if ids.str.fullmatch(r"0|-?[1-9][0-9]{0,17}").all() else ids
