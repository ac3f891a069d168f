"""Runs the bundled programs."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import graphveil_programs

from ._errors import GraphveilError, InputError, RefusedError, warn
from ._progress import ProgressBar

_BAD_INPUT, _BAD_USAGE, _REFUSED, _INTERRUPTED = 1, 2, 3, 130
# It is told the running program's process id through a pipe, which ends when Python does.
_CLEANER = 'while read line; do pid=$line; done; [ -z "$pid" ] || { kill "$pid"; sleep 1; }; rm -rf -- "$0"'


@dataclass(frozen=True)
class InputFile:
    content: bytes
    header_lines: int = 0


@dataclass(frozen=True)
class Session:
    """One call's private folder. The program runs in it, so its inputs have the same names in every call."""

    folder: Path
    inputs: Mapping[str, InputFile]
    progress: bool | None
    lifeline: int

    def command(self, *words: str | Path) -> str:
        """Returns what the command line printed."""
        # Its lines are told apart by their English prefixes.
        return self._run("graphveil-cli", words, graphveil_programs.environment("GRAPHVEIL_LANGUAGE"))

    def window(self, project: Path) -> None:
        self._run("graphveil", [project], graphveil_programs.environment())

    def _run(self, name: str, words: Sequence[str | Path], environment: Mapping[str, str]) -> str:
        if not (path := graphveil_programs.path_of(name)).is_file():
            raise GraphveilError(f"{path} is missing. Install the wheel, or set GRAPHVEIL_PROGRAMS to build/bin.")
        with tempfile.TemporaryFile(dir=self.folder) as output:
            # In a session of its own it gets one signal, from here. A second would cut its cleaning up short.
            with subprocess.Popen(
                [path, *words],
                cwd=self.folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
                start_new_session=True,
            ) as process:
                os.write(self.lifeline, b"%d\n" % process.pid)
                try:
                    complaint = self._follow(process)
                finally:
                    os.write(self.lifeline, b"\n")
            output.seek(0)
            printed = output.read().decode().strip()
        if process.returncode == _REFUSED:
            findings, _, reason = printed.rpartition("\n\n")
            raise RefusedError(reason, findings)
        if process.returncode == _INTERRUPTED:
            raise KeyboardInterrupt
        if process.returncode in (_BAD_INPUT, _BAD_USAGE):
            raise InputError(self._reworded(complaint.removeprefix("error: ")))
        if process.returncode != 0:
            raise GraphveilError(f"{name} ended with status {process.returncode}. {complaint}".strip())
        return printed

    def _follow(self, process: "subprocess.Popen[str]") -> str:
        """Passes on progress and warnings until the program ends, and returns its last words."""
        bar = ProgressBar(self.progress)
        said: list[str] = []
        try:
            for raw in process.stderr or ():
                line = raw.rstrip("\n")
                if said and said[0].startswith("error: "):
                    said.append(line)
                elif line.startswith("error: "):
                    said = [line]
                elif line.startswith("warning: "):
                    bar.clear()
                    warn(self._reworded(line.removeprefix("warning: ")))
                elif not bar.take(line):
                    said.append(line)
            process.wait()
        except BaseException:
            try:
                process.terminate()
                process.communicate()
            finally:
                process.kill()
                process.wait()
            raise
        finally:
            bar.clear()
        return "\n".join(said)

    def _reworded(self, message: str) -> str:
        """The user has seen a frame and its rows, not the file and its lines."""
        for name, file in self.inputs.items():
            if message.startswith(name + ", line ") and file.header_lines:
                pieces = re.split(r"(?:(?<=,)|(?<= on)|(?<= from)) line (\d+)", message)
                pieces[1::2] = [f" row {int(line) - file.header_lines - 1}" for line in pieces[1::2]]
                message = "".join(pieces)
            message = message.replace(name, Path(name).stem)
        return message


@contextmanager
def session(inputs: Mapping[str, InputFile] | None = None, progress: bool | None = None) -> Iterator[Session]:
    """The folder is the user's alone, and goes when the call ends, even if this process is killed."""
    folder = Path(tempfile.mkdtemp(prefix="graphveil-"))
    reading, lifeline = os.pipe()
    cleaner = subprocess.Popen(["/bin/sh", "-c", _CLEANER, folder], stdin=reading, start_new_session=True)
    os.close(reading)
    try:
        for name, file in (inputs or {}).items():
            write_privately(folder / name, file.content)
        yield Session(folder, inputs or {}, progress, lifeline)
    finally:
        os.close(lifeline)
        shutil.rmtree(folder, ignore_errors=True)
        cleaner.kill()
        cleaner.wait()


def write_privately(path: Path, content: bytes) -> None:
    """Never replaces a file, and leaves no half of one."""
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    try:
        with open(descriptor, "wb") as file:
            file.write(content)
    except BaseException:
        path.unlink()
        raise
