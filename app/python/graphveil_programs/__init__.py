"""The bundled programs. They stand apart from `graphveil`, so that starting one does not import pandas."""

import os
import signal
import sys
from pathlib import Path
from typing import NoReturn

# PySide, OpenCV and conda set these for their own Qt, which must not be mixed with the bundled one.
_FOREIGN = ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH", "QT_QPA_FONTDIR")


def path_of(name: str) -> Path:
    return Path(os.environ.get("GRAPHVEIL_PROGRAMS") or Path(__file__).parent / "bundle/bin", name).absolute()


def environment(*dropped: str) -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name not in _FOREIGN + dropped}


def _become(name: str) -> NoReturn:
    # Python ignores this signal, and the program would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execve(path_of(name), [str(path_of(name)), *sys.argv[1:]], environment())


def command_line() -> NoReturn:
    _become("graphveil-cli")


def window() -> NoReturn:
    _become("graphveil")
