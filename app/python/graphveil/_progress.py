"""A one-line progress bar, for terminals and notebooks."""

import re
import sys

_STAGE = re.compile(r"(.*): (\d+)%")
_SWEEP = re.compile(r".*: ((\d+) of (\d+) runs, .*)")
_CELLS = 20
_WIDTH = 79


class ProgressBar:
    def __init__(self, shown: bool | None) -> None:
        self._shown = ("ipykernel" in sys.modules or sys.stderr.isatty()) if shown is None else shown
        self._drawn = False

    def take(self, line: str) -> bool:
        """Draws the program's line, if it is one of progress."""
        if stage := _STAGE.fullmatch(line):
            self._draw(stage[1], int(stage[2]) / 100)
        elif sweep := _SWEEP.fullmatch(line):
            self._draw(sweep[1], int(sweep[2]) / int(sweep[3]))
        else:
            return False
        return True

    def clear(self) -> None:
        if self._drawn:
            print("\r" + " " * _WIDTH, end="\r", file=sys.stderr, flush=True)
            self._drawn = False

    def _draw(self, label: str, share: float) -> None:
        if self._shown:
            # A label may hold a column's name, and that a terminal's control codes.
            label = "".join(filter(str.isprintable, label))
            line = f"[{'#' * round(share * _CELLS):<{_CELLS}}] {share:4.0%} {label}"
            print("\r" + line[:_WIDTH].ljust(_WIDTH), end="", file=sys.stderr, flush=True)
            self._drawn = True
