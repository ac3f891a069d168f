"""Frames as ARFF. Unlike CSV it states each column's type, and unlike Parquet it needs no further package."""

import datetime
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ._program import InputFile

_TYPES = {
    **dict.fromkeys(("integer", "floating", "mixed-integer-float", "integer-na", "decimal"), "numeric"),
    **dict.fromkeys(("timedelta", "timedelta64"), "numeric"),
    **dict.fromkeys(("date", "datetime", "datetime64"), "date"),
}
_ESCAPES = str.maketrans({"\\": "\\\\", "'": "\\'", "\n": "\\n", "\r": "\\r", "\t": "\\t"})


def cell_text(value: object) -> str:
    """The shortest text that gives the value back. A whole float is written as the id that it may be."""
    if isinstance(value, float | np.floating):
        return str(value).removesuffix(".0")
    if isinstance(value, datetime.date):
        return value.isoformat().removesuffix("T00:00:00")
    if isinstance(value, datetime.timedelta):
        return cell_text(value.total_seconds())
    if isinstance(value, bytes):
        return value.decode(errors="backslashreplace")
    if isinstance(value, list | set | np.ndarray):
        items = [cell_text(item) for item in value]
        return f"[{', '.join(sorted(items) if isinstance(value, set) else items)}]"
    return str(value)


def _quoted(text: str) -> str:
    return f"'{text.translate(_ESCAPES)}'"


def _attribute(column: "pd.Series[Any]") -> tuple[str, NDArray[np.object_]]:
    """The column's type and its cells. Each distinct value is formatted once."""
    if isinstance(column.dtype, pd.SparseDtype):
        column = pd.Series(column.to_numpy())
    kind = pd.api.types.infer_dtype(column)
    if kind in ("mixed", "mixed-integer", "unknown-array"):
        # Lists cannot be hashed.
        column = column.astype(object).map(cell_text, na_action="ignore")
    codes, distinct = pd.factorize(column)
    if kind == "floating" and getattr(column.dtype, "itemsize", 8) < 8:
        # Widened first, a float32's 0.1 would be 0.10000000149011612.
        texts = [text.removesuffix(".0") for text in distinct.to_numpy(np.float32).astype(str).tolist()]
    else:
        texts = [cell_text(value) for value in distinct.tolist()]
    declared = _TYPES.get(kind, "string")
    if declared != "numeric":
        texts = [_quoted(text) for text in texts]
    if kind == "categorical" and texts:
        declared = "{" + ",".join(texts) + "}"
    # The code of a missing value is -1.
    return declared, np.array([*texts, "?"], dtype=object)[codes]


def arff_of(frame: pd.DataFrame) -> InputFile:
    """The index is not written."""
    attributes = [(str(name), *_attribute(column)) for name, column in frame.items()]
    header = ["@relation frame", *(f"@attribute {_quoted(name)} {kind}" for name, kind, _ in attributes), "@data"]
    rows = map(",".join, zip(*(cells.tolist() for _, _, cells in attributes), strict=True))
    return InputFile("\n".join([*header, *rows, ""]).encode(), len(header))
