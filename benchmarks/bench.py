"""One data set on which Graphveil and a peer are timed."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from arrays import Arrays, read_arrays
from harness import CLI, Study, print_row


@dataclass(frozen=True)
class Bench:
    name: str
    study: Study
    data: Path
    folder: Path

    def measure(self, *command: str | Path, allowed: tuple[int, ...] = (0,)) -> dict[str, Any]:
        """What the command prints as JSON, with its time and peak memory by GNU time."""
        done = subprocess.run(["/usr/bin/time", "-f", "%e %M", *command], cwd=self.data, capture_output=True, text=True)
        if done.returncode not in allowed:
            raise RuntimeError(done.stderr)
        printed = json.loads(done.stdout) if done.stdout.startswith("{") else {}
        elapsed, kilobytes = done.stderr.splitlines()[-1].split()
        return {**printed, "elapsed": float(elapsed), "megabytes": int(kilobytes) / 1024}

    def words(self, options: str) -> list[str]:
        roles = ["--task", self.study.task, "--sensitive", self.study.sensitive, "--out", str(self.folder)]
        return [*self.study.options.split(), *roles, *options.split()]

    def probe(self, name: str, options: str = "") -> dict[str, Any]:
        return self.measure(CLI.with_name("graphveil-probes"), name, *self.words(options))

    def arrays(self, options: str = "") -> Arrays:
        self.probe("arrays", options)
        return read_arrays(self.folder)

    def row(self, work: str, ours: float, theirs: float, quality: str) -> None:
        print_row(work, self.name, f"{ours:.2f}", f"{theirs:.2f}", f"×{theirs / ours:.1f}", quality)
