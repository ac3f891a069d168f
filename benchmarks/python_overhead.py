"""What a call from Python costs on top of the command line, on 100,000 people.

Two long runs differ by more than that from noise alone. So this makes one, and counts each side's processor time.
Run it in an environment that has the wheel.
"""

import os
import subprocess
import tempfile
import warnings
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd

import graphveil
import graphveil_programs

PEOPLE = 100_000


def seconds_of(work: Callable[[], object]) -> tuple[float, float]:
    """The processor's seconds in the program, and in Python."""
    before = os.times()
    work()
    user, system, programs_user, programs_system, _ = np.subtract(os.times(), before)
    return programs_user + programs_system, user + system


def main() -> None:
    warnings.simplefilter("ignore", graphveil.GraphveilWarning)
    random = np.random.default_rng(0)
    people = pd.DataFrame({"id": 10**17 + np.arange(PEOPLE)})
    for place in range(10):
        people[f"number_{place}"] = random.normal(size=PEOPLE)
        people[f"class_{place}"] = random.choice(["north", "south", "east"], PEOPLE)
    people["task"] = people["number_0"] + random.normal(size=PEOPLE) > 0
    people["secret"] = people["number_1"] + random.normal(size=PEOPLE) > 0
    links = pd.DataFrame(random.choice(people["id"], (5 * PEOPLE, 2)), columns=["source", "target"])

    def study() -> graphveil.Study:
        return graphveil.Study(people, links, task="task", sensitive="secret", threads=1)

    inside, outside = seconds_of(lambda: study().run())
    print(f"Study and run: {inside:.1f} s in the program, and {outside:.2f} s ({outside / inside:.1%}) in Python")

    # The program might read the package's files more slowly than a user's.
    with tempfile.TemporaryDirectory() as folder:
        people.to_csv(Path(folder, "people.csv"), index=False)
        links.to_csv(Path(folder, "links.csv"), index=False)
        words = [str(graphveil_programs.path_of("graphveil-cli")), "inspect", "--nodes=people.csv", "--edges=links.csv"]
        from_csv, _ = seconds_of(lambda: subprocess.run(words, cwd=folder, check=True, capture_output=True))
    print(f"Reading: {seconds_of(graphveil.Study(people, links).inspect)[0]:.2f} s, and {from_csv:.2f} s from CSV")

    vectors = random.normal(size=(PEOPLE, 32)).astype(np.float32)
    inputs = study()._inputs
    print(f"32 dimensions, as an array: {seconds_of(lambda: inputs.with_vectors(vectors))[1]:.2f} s in Python")
    frame = pd.DataFrame(vectors, people["id"])
    print(f"32 dimensions, as a frame: {seconds_of(lambda: inputs.with_vectors(frame))[1]:.2f} s in Python")


if __name__ == "__main__":
    main()
