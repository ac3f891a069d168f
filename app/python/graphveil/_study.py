"""A study and its runs."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from ._errors import InputError
from ._inputs import Inputs, inputs_of
from ._options import StrPath, absolute, words_of
from ._outputs import own_index, read_table, read_vectors
from ._program import session
from ._project import FILE_NAME, Project
from ._results import Package, Result
from ._supply import closing_words


class Study:
    """People, what their data is for, and what must stay hidden.

    The data is copied now, and is checked by the first call. Files that are named by path are read by each call.

    Args:
        people: A pandas or Polars frame, a NetworkX graph, a PyTorch Geometric `Data`, an array, a tensor or a
            table's path. Leave it out to give `graph=PATH`, `records=PATH` or `example=True`.
        edges: By id: a frame, a list of pairs, a NetworkX graph or a path. By row: an `edge_index`, an adjacency
            matrix or a `Data`. People who came as a graph bring their own.
        task: The column or columns that the data is for.
        sensitive: The column or columns to hide.
        join: More columns: a frame, an array, a tensor, a sparse matrix or a path, or a list of these.
        project: An earlier project, or the package that holds it. What was sent from it is assessed together with
            what this study sends.
        progress: Whether to draw a progress bar. By default, in a terminal or a notebook.
        **options: The command line's options for data, roles and the recipient, such as `id="ID"`,
            `ignore=["SurveyYr"]`, `known=["Age"]`, `limit={"inference": 0.1}` or `seed=1`.
    """

    def __init__(
        self,
        people: object = None,
        edges: object = None,
        *,
        task: str | Iterable[str] | None = None,
        sensitive: str | Iterable[str] | None = None,
        join: object = None,
        project: StrPath | None = None,
        progress: bool | None = None,
        **options: object,
    ) -> None:
        self._inputs = inputs_of(people, edges, join, {**options, "task": task, "sensitive": sensitive})
        self._project = Project(project)
        self._progress = progress

    @property
    def project(self) -> Path | None:
        """The project's file; None while it is only in memory, as until the first package."""
        return self._project.path

    def inspect(self) -> pd.DataFrame:
        """How each column was understood. The frame's `attrs` hold the id column and the counts of nodes and edges."""
        with session(self._inputs.files, self._progress) as call:
            found = json.loads(call.command("inspect", "--json", *words_of(self._inputs.options)))
        frame = pd.DataFrame.from_dict(found.pop("columns"), orient="index")
        if (people := self._inputs.people) is not None:
            # JSON has them by name.
            given = people.columns.intersection(frame.index, sort=False)
            frame = frame.loc[given.append(frame.index.drop(given))]
        frame.attrs.update(found)
        return frame

    def assess(self, vectors: object, **options: object) -> "Run":
        """Assesses an embedding that was made elsewhere. One that is over the limits is a result, not an error.

        Args:
            vectors: A frame, whose index or id column names the people; an array, a tensor or a sparse matrix, in
                the people's order; or a path.
            **options: Changes to the study's options for this call, or `only_embedded=True`.
        """
        if vectors is None:
            raise TypeError("vectors must be a frame, an array or a path, not None.")
        return self._run("audit", self._inputs.with_vectors(vectors).with_options(options))

    def run(
        self,
        method: str | None = None,
        *,
        vectors: object = None,
        then: str | None = None,
        seed: int | None = None,
        link_epsilon: float | None = None,
        **settings: float | str,
    ) -> "Run":
        """Makes a release and assesses it.

        Args:
            method: One of those that `graphveil-cli methods` lists; by default the recommended one.
            vectors: An embedding to protect, in place of the features.
            then: A second method, to run on the first one's release.
            seed: In place of the study's.
            link_epsilon: Makes the links differentially private at this ε, in place of the study's.
            **settings: The method's parameters. Those of the second are named "then.KEY".
        """
        changes = {name: value for name, value in (("seed", seed), ("link_epsilon", link_epsilon)) if value is not None}
        options = {"method": method, "then": then, "set": settings, **changes}
        return self._run("run", self._inputs.with_vectors(vectors).with_options(options))

    def search(self, method: str | Iterable[str] | None = None, *, vectors: object = None, **options: object) -> "Run":
        """Finds the most useful release within the limits: of the features, or else of `vectors`.

        Raises:
            RefusedError: None was found.
        """
        return self._run("search", self._inputs.with_vectors(vectors).with_options({"method": method, **options}))

    def sweep(
        self,
        method: str | Iterable[str] | None = None,
        vary: Mapping[str, Iterable[float] | str | None] | None = None,
        *,
        vectors: object = None,
        **options: object,
    ) -> pd.DataFrame:
        """Tries many settings, and returns a row for each run. Its index is what `share` takes as `run`.

        Args:
            method: One method or several.
            vary: Each parameter's values: a list, "LOW..HIGH:STEPS", or None for its whole range.
            vectors: An embedding to protect, in place of the features.
            **options: Such as `seeds=3`, `strategy="adaptive"` or `set={"epochs": 50}`.
        """
        inputs = self._inputs.with_vectors(vectors).with_options({"method": method, "vary": vary, **options})
        with session(inputs.files, self._progress) as call, self._project.placed_at(call.folder / "out" / FILE_NAME):
            call.command("sweep", *words_of(inputs.options), "--out=out")
            texts = ("method", "settings", "audit", "error", "decision", "name", "note")
            return read_table(call.folder / "out/runs.csv", *texts).astype({"pareto": bool}).set_index("run")

    def share(self, out: StrPath, *, run: "Run | int | None" = None, **options: object) -> Package:
        """Writes a package of the most useful release within the limits, or of the given run.

        The first package keeps the study's project, with its ledger. Later ones are assessed beside all before them.

        Args:
            out: A new folder.
            run: A run of this study, or its number.
            **options: The recipient and the cover, such as `send_task=True`, `known=["Age"]` or `to="A clinic"`.

        Raises:
            RefusedError: What would be sent is not within the limits.
        """
        if isinstance(run, Run) and run.study is not self:
            raise InputError("This run belongs to another study.")
        if run is not None and not self._project.is_made:
            raise InputError("This study has no runs yet.")
        folder = Path(absolute(out))
        inputs = (self._inputs if run is None else Inputs()).with_options(options)
        with session(inputs.files, self._progress) as call, self._project.for_package(folder, call) as project:
            if run is None:
                source = words_of({"project": project})
            else:
                source = [str(project), f"--run={run.number if isinstance(run, Run) else run}"]
            printed = call.command("share", *source, *words_of(inputs.options), f"--out={folder}")
        return Package(folder, closing_words(printed))

    def save(self, path: StrPath) -> None:
        """Moves the project from memory to a new file, which only you can read. Later calls add to it there."""
        self._require_run()
        self._project.save(Path(absolute(path)))

    def show(self) -> None:
        """Opens the project in the window, and returns when that is closed. What was done there is kept."""
        self._require_run()
        with session(progress=self._progress) as call:
            self._project.show(call)

    def _require_run(self) -> None:
        # A project begins with its first run.
        if not self._project.is_made:
            self.run("raw")

    def _run(self, command: str, inputs: Inputs) -> "Run":
        with session(inputs.files, self._progress) as call:
            out = call.folder / "out"
            with self._project.placed_at(out / "private" / FILE_NAME):
                call.command(command, *words_of(inputs.options), "--out=out")
            split = read_table(out / "split.csv", "id", "split").astype({"disclosed": bool}).set_index("id")
            ids, split.index = split.index, own_index(split.index, inputs.people)
            embedding = read_vectors(out / "embedding.csv") if (out / "embedding.csv").exists() else None
            if embedding is not None:
                embedding.index = split.index[ids.get_indexer(embedding.index)]
            return Run(self, json.loads((out / "result.json").read_bytes()), split, embedding)

    def _write(self, command: str, run: int, out: StrPath, sends: bool, options: Mapping[str, object]) -> Path:
        if sends and self.project is None:
            raise InputError("What is sent must be recorded in a project that lasts. Call study.save(PATH) first.")
        path = Path(absolute(out))
        with session(progress=self._progress) as call, self._project.placed_at(call.folder / FILE_NAME) as project:
            call.command(command, project, f"--run={run}", *words_of(options), f"--out={path}")
        return path

    def __repr__(self) -> str:
        options = self._inputs.options
        return f"<Study of task={options['task']!r}, sensitive={options['sensitive']!r}>"


class Run(Result):
    """A release that is stored in a study's project, and its assessment."""

    def __init__(
        self, study: Study, details: dict[str, Any], split: pd.DataFrame, embedding: pd.DataFrame | None
    ) -> None:
        super().__init__(details)
        self.study = study
        self.split = split
        """Each person's part (train, validation or test), and whether the method could see their secret."""
        self._embedding = embedding

    @property
    def number(self) -> int:
        """The run's number in the project."""
        return int(self.details["run"])

    @property
    def settings(self) -> dict[str, float | str]:
        """All of the method's parameters, the defaults too."""
        return dict(self.details["settings"])

    @property
    def embedding(self) -> pd.DataFrame:
        """Your own copy of the vectors, under real ids and whatever the decision. For a recipient, use `share`."""
        if self._embedding is None:
            raise AttributeError("This run assessed your own vectors, and made none.")
        return self._embedding

    def share(self, out: StrPath, **options: object) -> Package:
        """Clears this very run and packages it; see `Study.share`."""
        return self.study.share(out, run=self, **options)

    def export(self, out: StrPath, *, private: bool = False, **options: object) -> Path:
        """Clears the vectors alone, and writes them as .csv, .parquet, .npy or .tsv. `private` is your own copy.

        Raises:
            RefusedError: What would be sent is not within the limits.
        """
        return self.study._write("export", self.number, out, not private, {"private": private, **options})

    def report(self, out: StrPath, *, share: bool = False, **options: object) -> Path:
        """Writes your report as .pdf or .html. With `share` it is the variant that can go with the release."""
        return self.study._write("report", self.number, out, share, {"share": share, **options})
