"""What a call returns."""

import json
import math
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeAlias

import pandas as pd

from ._display import result_html
from ._outputs import read_table, read_vectors

Decision: TypeAlias = Literal["within_limits", "over_limits", "cannot_tell"]

_FIGURES = ["risk", "low", "high", "limit", "attack", "control"]


def _figure(value: float | None) -> float:
    return math.nan if value is None else value


@dataclass(frozen=True)
class Utility:
    """What a release is good for. A figure that could not be measured is NaN."""

    auc: float
    """Of the task, on people whom the method was not given the labels of."""
    accuracy: float
    majority: float
    """The accuracy of always guessing the commonest class."""
    retained_r2: float
    """The share of the features' variance that can be recovered."""
    link_auc: float
    further_tasks: dict[str, float]
    """The AUC of each task after the first."""
    columns: dict[str, float] = field(repr=False)
    """The share of each column that is kept."""


@dataclass(frozen=True)
class LinkPrivacy:
    """The edge differential privacy of one release."""

    epsilon: float
    delta: float


class Result:
    """The assessment of one release. In a notebook it shows its decision and a chart of its findings."""

    def __init__(self, details: dict[str, Any]) -> None:
        self.details = details
        """All of the command line's result.json."""

    @property
    def decision(self) -> Decision:
        """One of "within_limits", "over_limits" and "cannot_tell"."""
        decision: Decision = self.details["assessment"]["decision"]
        return decision

    @property
    def summary(self) -> str:
        """The decision and its reasons, in plain sentences."""
        return str(self.details["assessment"]["summary"])

    @property
    def findings(self) -> pd.DataFrame:
        """One row for each threat, target and state of the attacker's knowledge."""
        rows = [
            {
                **finding,
                "knows": tuple(finding["knows"]["columns"]),
                "knows_graph": finding["knows"]["graph"],
                "knows_earlier": finding["knows"]["earlier"],
                "remarks": " ".join(finding["remarks"]),
            }
            for finding in self.details["assessment"]["findings"]
        ]
        names = ["threat", "target", "outcome", *_FIGURES, "knows", "knows_graph", "knows_earlier"]
        frame = pd.DataFrame(rows, columns=[*names, "assumption", "scope", "remarks"])
        return frame.astype(dict.fromkeys(_FIGURES, float))

    @property
    def utility(self) -> Utility:
        """What the release is good for."""
        found = self.details["utility"]
        return Utility(
            **{name: _figure(found[name]) for name in ("auc", "accuracy", "majority", "retained_r2", "link_auc")},
            further_tasks={name: _figure(auc) for name, auc in found["further_tasks"].items()},
            columns={name: _figure(column["kept"]) for name, column in found["columns"].items()},
        )

    @property
    def link_privacy(self) -> LinkPrivacy | None:
        """What is proven of any one link; None unless the release was made with `link_epsilon`."""
        found = self.details["link_privacy"]
        return None if found is None else LinkPrivacy(found["epsilon"], found["delta"])

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self.details['method']}: {self.decision}>"

    def _repr_html_(self) -> str:
        return result_html(self.details)


class Package(Result):
    """A release that was cleared and recorded. Hand over only the folder `send`."""

    def __init__(self, folder: Path, message: str) -> None:
        self.send = folder / "send"
        """The folder for the recipient."""
        self.private = folder / "private"
        """The folder to keep: the key, your report, and the project or a link to it."""
        self.message = message
        """The command line's closing words."""
        super().__init__(json.loads((self.private / "result.json").read_bytes()))

    @cached_property
    def release(self) -> pd.DataFrame:
        """The vectors, by the names that the recipient sees."""
        return read_vectors(self.send / "release.csv")

    @cached_property
    def labels(self) -> pd.DataFrame | None:
        """The task's labels, if they were sent."""
        return self._table(self.send / "labels.csv")

    @cached_property
    def synthetic(self) -> pd.DataFrame | None:
        """The drawn table, if one was sent."""
        return self._table(self.send / "synthetic.csv")

    @cached_property
    def key(self) -> pd.DataFrame | None:
        """Each pseudonym's real id, as text. It is not for the recipient."""
        return self._table(self.private / "key.csv", as_text=True)

    @staticmethod
    def _table(path: Path, as_text: bool = False) -> pd.DataFrame | None:
        if not path.exists():
            return None
        names = pd.read_csv(path, nrows=0).columns
        table = read_table(path, *(names if as_text else names[:1]))
        return table.set_index(table.columns[0])

    def __repr__(self) -> str:
        return f"<Package in {self.send.parent}: {self.decision}>"

    def _repr_html_(self) -> str:
        return result_html(self.details, self.message)
