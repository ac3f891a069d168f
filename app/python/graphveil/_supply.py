"""What follows a first package: new people, withdrawals and checks."""

from collections.abc import Iterable
from pathlib import Path

from ._arff import cell_text
from ._errors import warn
from ._inputs import inputs_of
from ._options import StrPath, absolute, items_of, words_of
from ._program import session
from ._results import Package


def closing_words(printed: str) -> str:
    return printed.rpartition("\n\n")[2]


def _folder_of(package: StrPath | Package) -> str:
    return absolute(package.send.parent if isinstance(package, Package) else package)


def apply(
    package: StrPath | Package,
    people: object = None,
    edges: object = None,
    *,
    out: StrPath,
    join: object = None,
    progress: bool | None = None,
    **options: object,
) -> Package | None:
    """Puts new people in the space of an earlier package or project, and writes their package into `out`.

    The data is given as to `Study`. The roles and the recipient are the earlier ones.

    Returns:
        The package; or None, with a warning, if the people are too few for a cohort and wait for the next batch.

    Raises:
        RefusedError: What would be sent is not within the limits.
    """
    # The project knows which column is the id.
    inputs = inputs_of(people, edges, join, options, names_id=False)
    folder = Path(absolute(out))
    with session(inputs.files, progress) as call:
        message = closing_words(
            call.command("apply", _folder_of(package), *words_of(inputs.options), f"--out={folder}")
        )
    if (folder / "send").exists():
        return Package(folder, message)
    warn(message)
    return None


def withdraw(package: StrPath | Package, people: str | int | Iterable[str | int]) -> str:
    """Erases people, by id or pseudonym, from a project and from later releases. Returns what is left to do."""
    with session() as call:
        return call.command("withdraw", _folder_of(package), *words_of({"person": map(cell_text, items_of(people))}))


def sent(package: StrPath | Package) -> str:
    """What a project has sent, one line for each sending."""
    with session() as call:
        return call.command("sent", _folder_of(package))


def verify(package: StrPath | Package) -> str:
    """Checks that a package, or its folder `send`, is as it was written.

    Raises:
        InputError: It is not.
    """
    with session() as call:
        return call.command("verify", _folder_of(package))
