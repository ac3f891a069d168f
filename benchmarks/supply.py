"""Sends later batches, as a data steward would, and kills the program at every file operation."""

import argparse
import itertools
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
from harness import CLI, ROOT, print_header, print_row
from scipy.stats import norm

NHANES = "--ignore SurveyYr --task Diabetes --sensitive HardDrugs"
CHANGING_CALLS = ["mkdir", "linkat", "rename", "renameat2", "unlink", "rmdir", "fdatasync"]


def call(folder: Path, words: str, before: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run([*before.split(), CLI, *words.split()], cwd=folder, capture_output=True, text=True)


def read(path: Path) -> pd.DataFrame:
    return pd.read_csv(path, dtype=str, keep_default_na=False)


def share_first(folder: Path, people: pd.DataFrame, roles: str) -> None:
    shutil.rmtree(folder / "q1", ignore_errors=True)
    people.to_csv(folder / "first.csv", index=False)
    call(folder, f"share --nodes first.csv {roles} --out q1").check_returncode()


def ships(folder: Path, batch: pd.DataFrame, alone: bool = False) -> bool:
    """With `alone`, the project is left as it was, so that the same people can be sent again."""
    batch.to_csv(folder / "batch.csv", index=False)
    with tempfile.TemporaryDirectory(dir=folder) as place:
        project = shutil.copytree(folder / "q1", Path(place) / "q1") if alone else folder / "q1"
        done = call(folder, f"apply {project} --nodes batch.csv --out {place}/q2")
        if done.returncode not in (0, 3):
            raise RuntimeError(done.stderr)
        return done.returncode == 0


def waves(data: Path) -> tuple[pd.DataFrame, pd.DataFrame]:
    people = read(data / "nhanes/nhanes.csv")
    first = people["SurveyYr"] == "2009_10"
    return people[first].copy(), people[~first].sample(frac=1, random_state=0)


def no_leak(folder: Path, arguments: argparse.Namespace) -> bool:
    first, second = waves(arguments.data)
    for wave in (first, second):
        wave["HardDrugs"] = np.random.default_rng(0).permutation(wave["HardDrugs"])
    share_first(folder, first, NHANES)
    shipped = sum(ships(folder, second.sample(200, random_state=seed), True) for seed in range(arguments.batches))
    print_row("nhanes, with the secret shuffled", "200", f"{shipped} of {arguments.batches}")
    return bool(shipped >= 0.95 * arguments.batches)


def first_values(folder: Path, batch: pd.DataFrame) -> "pd.Series[float]":
    """Of the vectors that these people would get. The project is left as it was."""
    with tempfile.TemporaryDirectory(dir=folder) as place:
        shutil.copytree(folder / "q1", Path(place) / "q1")
        batch.to_csv(Path(place) / "batch.csv", index=False)
        words = "apply q1 --nodes batch.csv --keep-ids --limit inference=1,reidentification=1 --out q2"
        call(Path(place), words).check_returncode()
        return read(Path(place) / "q2/send/release.csv").set_index("id")["z0"].astype(float)[batch["ID"]]


def planted(folder: Path, arguments: argparse.Namespace) -> bool:
    """The secret follows the first value of the batch's own vectors. That correlation is about the risk."""
    first, second = waves(arguments.data)
    share_first(folder, first, NHANES)
    sound = True
    for people, risk in [(300, 0.6), (2100, 0.33)]:
        shipped = 0
        for seed in range(arguments.batches):
            batch = second.sample(people, random_state=seed)
            shown = norm.ppf((first_values(folder, batch).rank().to_numpy() - 0.5) / people)
            score = risk * shown + np.sqrt(1 - risk**2) * np.random.default_rng(seed).standard_normal(people)
            batch["HardDrugs"] = np.where(score > np.quantile(score, 0.83), "Yes", "No")
            shipped += ships(folder, batch, True)
        print_row(f"nhanes, with a planted risk of {risk}", str(people), f"{shipped} of {arguments.batches}")
        sound &= shipped <= 0.05 * arguments.batches
    return sound


def real(folder: Path, arguments: argparse.Namespace) -> bool:
    first, second = waves(arguments.data)
    share_first(folder, first, NHANES)
    sound = True
    for begin, end in itertools.pairwise([0, 50, 350, 1850]):
        sound &= (went := ships(folder, second[begin:end]))
        print_row("nhanes, the second wave in turn", str(end - begin), "Yes" if went else "No")
    return bool(sound)


def adult(folder: Path, arguments: argparse.Namespace) -> bool:
    people = read(arguments.data / "adult/adult.csv").rename_axis("id").reset_index()
    share_first(folder, people[:20_000], "--ignore fnlwgt,education --task income --sensitive sex")
    went = ships(folder, people[20_000:28_000])
    print_row("adult, after 20,000", "8000", "Yes" if went else "No")
    return went


def agrees(folder: Path) -> bool:
    """Whether each package is whole and in the ledger once, and the ledger names no other."""
    entries = sorted(re.findall(r", in (.+)", call(folder, "sent q1").stdout))
    packages = sorted(str(send.parent.resolve()) for send in folder.glob("*/send"))
    return entries == packages and all(call(folder, f"verify {package}").returncode == 0 for package in packages)


def kills(folder: Path, _: argparse.Namespace) -> bool:
    draw = np.random.default_rng(0)
    people = pd.DataFrame({"id": [f"p{row}" for row in range(80)], "x": draw.normal(size=80), "s": [0, 1] * 40})
    start = folder / "start"
    start.mkdir()
    people[:50].to_csv(start / "first.csv", index=False)
    people[50:].to_csv(start / "second.csv", index=False)
    sound = True
    for words in (
        "share --nodes first.csv --sensitive s --method raw --limit inference=1,reidentification=1 --out q1",
        "apply q1 --nodes second.csv --out q2",
        "withdraw q2 --person p3",
    ):
        killed = repaired = 0
        for name in CHANGING_CALLS:
            for count in itertools.count(1):
                trial = Path(shutil.copytree(start, folder / "trial"))
                tracer = f"strace -o /dev/null -e trace={name} -e inject={name}:signal=KILL:when={count}"
                was_killed = call(trial, words, tracer).returncode != 0
                if was_killed:
                    again = call(trial, words)
                    finished = again.returncode == 0 or "may have been sent" in again.stderr
                    killed += 1
                    repaired += finished and agrees(trial)
                shutil.rmtree(trial)
                if not was_killed:
                    break
        print_row(f"`{words.split()[0]}`, killed and run again", "", f"{repaired} of {killed} agree")
        sound &= 0 < killed == repaired
        call(start, words).check_returncode()
    return sound


def main() -> int:
    works: dict[str, Callable[[Path, argparse.Namespace], bool]] = {
        work.__name__: work for work in (no_leak, planted, real, adult, kills)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared/data")
    parser.add_argument("--batches", type=int, default=20)
    parser.add_argument("--works", nargs="+", choices=list(works), default=list(works))
    arguments = parser.parse_args()
    print_header("Case", "People in a batch", "Shipped")
    sound = True
    for name in arguments.works:
        with tempfile.TemporaryDirectory() as folder:
            sound &= works[name](Path(folder), arguments)
    return 0 if sound else 1


if __name__ == "__main__":
    sys.exit(main())
