"""Where a study's project is.

It holds the people's data, so between calls it stays in memory. It also holds the ledger, so from the first sending on
it is a file that outlives this process.
"""

import json
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ._errors import InputError, RefusedError, warn
from ._options import StrPath, absolute
from ._program import Session, write_privately

FILE_NAME = "project.graphveil"


def _project_file(given: Path) -> Path:
    for path in (given, given / FILE_NAME, given / "private" / FILE_NAME):
        if path.is_file():
            return path.resolve()
    if (link := given / "private/project-link.json").is_file():
        target = (link.parent / json.loads(link.read_bytes())["project"]).resolve()
        raise InputError(f"{given} holds only a link to its project. Name the project itself: {target}.")
    raise InputError(f"{given} is no project, and holds none.")


class Project:
    def __init__(self, given: StrPath | None) -> None:
        self.path = None if given is None else _project_file(Path(absolute(given)))
        self._content: bytes | None = None
        self._lock = threading.RLock()

    @property
    def is_made(self) -> bool:
        return self.path is not None or self._content is not None

    @contextmanager
    def placed_at(self, place: Path) -> Iterator[Path]:
        """Lets a command find the project, or make it, at this temporary place. Yields its real path."""
        with self._lock:
            place.parent.mkdir(0o700, parents=True, exist_ok=True)
            if self.path is not None:
                # A new project in its stead would have forgotten what was sent.
                if not self.path.is_file():
                    raise InputError(
                        f"{self.path} is gone, and with it the record of what was sent. Move it back, or make a "
                        "new Study with project= set to where it now is."
                    )
                place.symlink_to(self.path)
                yield self.path
                return
            if self._content is not None:
                write_privately(place, self._content)
            yield place
            # Not after a failure, which may have left a transaction half done.
            self._content = place.read_bytes() if place.exists() else None

    @contextmanager
    def for_package(self, folder: Path, call: Session) -> Iterator[Path | None]:
        """Yields the project to name, if one is made. The first package keeps it, as the command line's does."""
        with self._lock:
            place = folder / "private" / FILE_NAME
            if self.path is not None or (folder / "send").exists() or self._content is not None and place.exists():
                # With a ledger elsewhere, or into a folder that the program will refuse.
                with self.placed_at(call.folder / FILE_NAME) as path:
                    yield path if self.is_made else None
                return
            was_there = place.exists()
            new_folders = [path for path in place.parents if not path.exists()]
            try:
                if self._content is not None:
                    self._write(place)
                yield place if self._content is not None else None
            except RefusedError:
                self._content = self._content if was_there else place.read_bytes()
                raise
            finally:
                if (folder / "send").exists() and place.exists():
                    self.path, self._content = place.resolve(), None
                elif not was_there:
                    with suppress(OSError):
                        place.unlink(missing_ok=True)
                        for path in new_folders:
                            path.rmdir()

    def save(self, place: Path) -> None:
        with self._lock:
            if self.path is not None:
                raise InputError(f"The project is already in {self.path}. A copy would split its ledger.")
            self._write(place)
            self.path, self._content = place.resolve(), None

    def show(self, call: Session) -> None:
        with self._lock:
            if self.path is not None:
                with self.placed_at(call.folder / FILE_NAME) as path:
                    return call.window(path)
            # The window can send, and then its ledger must stay where the package's link points.
            place = Path(tempfile.mkdtemp(prefix="graphveil-", dir=Path.cwd()), FILE_NAME)
            self._write(place)
            before = call.command("sent", place)
            try:
                call.window(place)
            finally:
                if call.command("sent", place) == before:
                    self._content = place.read_bytes()
                    shutil.rmtree(place.parent)
                else:
                    self.path, self._content = place, None
                    warn(f"The project now has a ledger, so it stays in {place}. Keep it to yourself.")

    def _write(self, place: Path) -> None:
        try:
            place.parent.mkdir(0o700, parents=True, exist_ok=True)
            write_privately(place, self._content or b"")
        except OSError as error:
            raise InputError(f"{place}: it could not be written: {error.strerror}.") from None
