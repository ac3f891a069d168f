"""What a call raises and warns with."""

import inspect
import warnings


class GraphveilError(Exception):
    """A call failed. This class itself is raised only if the program is missing or has crashed."""


class InputError(GraphveilError, ValueError):
    """The data or an argument cannot be used. The message names the place and the cause."""


class RefusedError(GraphveilError):
    """No release could be shown to be within the limits, so nothing was written to send."""

    def __init__(self, message: str, findings: str = "") -> None:
        super().__init__(message)
        self.findings = findings
        """The refused run's findings, as the command line prints them."""


class GraphveilWarning(UserWarning):
    """Something was guessed, left out or is in doubt."""


def warn(message: str) -> None:
    """Warns at the line that called into this package."""
    frame, level = inspect.currentframe(), 1
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, GraphveilWarning, stacklevel=level)
