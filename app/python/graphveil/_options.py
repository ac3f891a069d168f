"""Keywords as the command line's words."""

import os
from collections.abc import Iterable, Mapping
from typing import TypeAlias

StrPath: TypeAlias = str | os.PathLike[str]
Options: TypeAlias = Mapping[str, object]

# The program splits these at commas, so a comma within a name needs an escape.
_LISTS = frozenset(
    {"task", "sensitive", "ignore", "feature", "need", "rescale", "known", "fit_for", "same_units", "person"}
    | {"category", "number", "date", "list", "plain_text", "text", "names", "ends", "method"}
)
# The program runs in another folder.
_PATHS = frozenset({"graph", "records", "earlier"})
# These undo what a stored run or an earlier package was made with.
_OPPOSITES = {"send_task": "no-labels", "keep_ids": "pseudonyms"}


def absolute(path: StrPath) -> str:
    return os.path.join(os.getcwd(), os.path.expanduser(path))


def items_of(value: object) -> list[object]:
    """A string is one item."""
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def settled(options: Options) -> dict[str, object]:
    """A copy that means the same in every later call: iterators are read, and paths are absolute."""
    copy = dict(options)
    for name, value in options.items():
        if isinstance(value, Mapping):
            copy[name] = {key: None if items is None else items_of(items) for key, items in value.items()}
        elif value is not None and (name in _PATHS or name == "encoder" and os.path.isdir(str(value))):
            copy[name] = [_path(name, item) for item in items_of(value)]
        elif isinstance(value, Iterable) and not isinstance(value, str):
            copy[name] = list(value)
    return copy


def _path(name: str, value: object) -> str:
    if not isinstance(value, str | os.PathLike):
        raise TypeError(f"{name} takes paths only.")
    return absolute(value)


def changed(options: Options, changes: Options) -> dict[str, object]:
    """Limits and earlier releases add up, as they do for a stored run. Any other option is replaced."""
    merged = {**options, **settled(changes)}
    if isinstance(old := options.get("limit"), Mapping) and isinstance(new := merged["limit"], Mapping):
        merged["limit"] = {**old, **new}
    if options.get("earlier") and changes.get("earlier"):
        merged["earlier"] = list(dict.fromkeys(items_of(options["earlier"]) + items_of(merged["earlier"])))
    return merged


def _values(name: str, value: object) -> list[str]:
    if isinstance(value, Mapping):
        if name == "vary":
            return [
                str(key) if values is None else f"{key}={','.join(map(str, items_of(values)))}"
                for key, values in value.items()
            ]
        return [f"{key}={item}" for key, items in value.items() if items is not None for item in items_of(items)]
    texts = [str(item) for item in items_of(value)]
    if name not in _LISTS:
        return texts
    if not texts:
        return ["none"] if name in ("known", "fit_for") else []
    return [",".join(text.replace(",", "\\,") for text in texts)]


def words_of(options: Options) -> list[str]:
    words = []
    for name, value in settled(options).items():
        flag = "--" + name.replace("_", "-")
        if value is True:
            words.append(flag)
        elif value is False:
            words += ["--" + _OPPOSITES[name]] if name in _OPPOSITES else []
        elif value is not None:
            for text in _values(name, value):
                # Qt takes a word such as "-style" for its own, unless it is joined to its flag.
                words += [f"{flag}={text}"] if text else [flag, ""]
    return words
