"""Times Graphveil beside its fastest peers, on the same cores in the same run."""

import argparse
import json
import os
import sys
import tempfile
import time
import timeit
import warnings
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
from arrays import TEST, TRAIN, Arrays, Floats, read_arrays, read_matrix
from bench import Bench
from generated import SIZES, WIDENED, generated_study, widened_adult
from harness import CLI, ROOT, STUDIES, Study, find, print_header, print_row
from layout_speed import layouts, network
from peer_assessment import assess
from peer_audit import audit
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import scale

EPOCHS = 100
PEER_MODELS = Path(__file__).with_name("torch_models.py")


def task_accuracy(output: Floats, arrays: Arrays, is_release: bool) -> float:
    train, test = arrays.rows(TRAIN), arrays.rows(TEST)
    if is_release:
        x = scale(output)
        return float(
            LogisticRegression(max_iter=300).fit(x[train], arrays.task[train]).score(x[test], arrays.task[test])
        )
    return float(np.mean(output[test].argmax(1) == arrays.task[test]))


def training(bench: Bench) -> None:
    arrays = bench.arrays("--disclose 0.3")
    for method in ("dp-gcn", "gcn", "phine"):
        ours = bench.probe("training", f"--disclose 0.3 --method {method} --set epochs={EPOCHS}")
        theirs = bench.measure(sys.executable, PEER_MODELS, method, str(EPOCHS), bench.folder)
        mine, peer = (
            task_accuracy(read_matrix(bench.folder / name, len(arrays.task)), arrays, method == "phine")
            for name in ("release" if method == "phine" else "logits", "peer")
        )
        memory = f"peak {ours['megabytes']:.0f} MB, {theirs['megabytes']:.0f} MB"
        bench.row(
            f"{method} training", ours["seconds"], theirs["seconds"], f"accuracy {mine:.3f}, {peer:.3f}; {memory}"
        )


def auditing(bench: Bench) -> None:
    widths = bench.probe("arrays")["widths"]
    arrays = read_arrays(bench.folder)
    peak = bench.measure(CLI, "run", *bench.words("--method cohorts --set strength=0.5"))["megabytes"]
    result = json.loads((bench.folder / "result.json").read_text())
    columns = range(1, result["dimensions"] + 1)
    release = np.loadtxt(bench.folder / "embedding.csv", np.float32, delimiter=",", skiprows=1, usecols=columns)
    found = result["privacy"][bench.study.sensitive]["release"]["groups"]
    known = arrays.sensitive >= 0
    masks = {"disclosed": arrays.disclosed == 1, "undisclosed": known & (arrays.disclosed == 0), "everyone": known}
    groups = [np.flatnonzero(mask) for name, mask in masks.items() if name in found]
    # Starts the peer's worker processes.
    audit(release, arrays, [groups[0][:300]])
    start = time.perf_counter()
    leakage = audit(release, arrays, groups)
    informed = assess(release, arrays, widths)
    ours = find(result, "inference", "all_columns")["attack"]
    quality = f"alone {found['disclosed']['auc']:.3f}, {leakage:.3f}; with all columns {ours:.3f}, {informed:.3f}"
    bench.row(
        "Assessment", result["seconds"]["audit"], time.perf_counter() - start, f"{quality}; our peak {peak:.0f} MB"
    )


def encoding(bench: Bench) -> None:
    from sentence_transformers import SentenceTransformer

    ours = bench.probe("encoding")
    model = SentenceTransformer(ours["model"], device="cpu")
    seconds = min(timeit.repeat(lambda: model.encode(ours["texts"]), number=1, repeat=3))
    gap = np.abs(model.encode(ours["texts"]) - read_matrix(bench.folder / "vectors", len(ours["texts"]))).max()
    bench.row("Sentence encoding", ours["seconds"], seconds, f"{len(ours['texts'])} texts, at most {gap:.0e} apart")


def shared_by(program: Path | str, bench: Bench, words: list[str]) -> tuple[float, str]:
    """The seconds that `share` takes, and what it makes."""
    # Exit code 3 says that no release is within the limits, which takes the longest search.
    cost = bench.measure(program, "share", *words, allowed=(0, 3))
    kept = "no package"
    if (bench.folder / "send").exists():
        utility = json.loads((bench.folder / "private/result.json").read_text())["utility"]
        kept = f"task AUC {utility['auc']:.3f}, features kept {utility['retained_r2']:.2f}"
    return cost["elapsed"], f"{kept}, peak {cost['megabytes']:.0f} MB"


def sharing(bench: Bench) -> None:
    seconds, quality = shared_by(CLI, bench, bench.words(""))
    if not (older := os.environ.get("GRAPHVEIL_RELEASE")):
        print_row("share", bench.name, f"{seconds:.2f}", "", "", quality)
        return
    apart = replace(bench, folder=bench.folder / "older")
    # Version 0.1.0 has no such option, and always does what it says.
    words = [word for word in apart.words("") if word != "--similarity-with-sensitive"]
    their_seconds, their_quality = shared_by(older, apart, words)
    bench.row("share", seconds, their_seconds, f"{quality}; {their_quality}")


def chaining(bench: Bench) -> None:
    for method in ("dp-gcn", "phine"):
        cost = bench.measure(CLI, "run", *bench.words(f"--method {method} --then cohorts"))
        result = json.loads((bench.folder / "result.json").read_text())
        utility = result["utility"]
        kept = f"task AUC {utility['auc']:.3f}, features kept {utility['retained_r2']:.2f}"
        decision = result["assessment"]["decision"]
        print_row(f"{method}, then cohorts", bench.name, f"{cost['elapsed']:.2f}", "", "", f"{decision}, {kept}")


def sparse_product(bench: Bench) -> None:
    found = bench.probe("sparse")
    least, gathered = (found[key] / found["seconds"] / found["bandwidth"] for key in ("least_bytes", "gathered_bytes"))
    shares = f"{least:.0%} of {found['bandwidth'] / 1e9:.0f} GB/s, or {gathered:.0%} counting each gathered row"
    print_row("Sparse product", bench.name, f"{found['seconds']:.4f}", "", "", shares)


def dense_product(bench: Bench) -> None:
    found = bench.probe("dense")
    share = f"{found['operations'] / found['seconds'] / found['peak']:.0%} of {found['peak'] / 1e9:.0f} GFLOP/s"
    print_row("Dense product", bench.name, f"{found['seconds']:.4f}", "", "", share)


def probe_alone(name: str, options: str = "") -> Callable[[Bench], None]:
    def run(bench: Bench) -> None:
        figures = ", ".join(
            f"{key} {value if isinstance(value, str) else round(value, 3)}"
            for key, value in bench.probe(name, options).items()
        )
        print_row(name, bench.name, "", "", "", figures)

    return run


USUAL = ["german", "credit", "rochester", "pokec-sized"]
WORKS: dict[str, tuple[Callable[[Bench], None], list[str]]] = {
    "training": (training, USUAL),
    "audit": (auditing, USUAL),
    "layouts": (layouts, ["german", "rochester"]),
    "sparse": (sparse_product, ["credit", "pokec-sized"]),
    "dense": (dense_product, ["pokec-sized"]),
    "encoding": (encoding, ["synthea"]),
    "share": (sharing, ["nhanes", "adult", "credit", "bail", "rochester", *WIDENED]),
    "chains": (chaining, ["bail", "rochester"]),
    "second-run": (probe_alone("second-run"), ["nhanes", "credit", "rochester"]),
    "network": (network, ["rochester"]),
    "slider": (probe_alone("slider", "--disclose 0.3"), ["rochester"]),
    "cohorts-slider": (probe_alone("slider", "--method cohorts"), ["rochester"]),
    "dp-gcn-slider": (probe_alone("slider", "--method dp-gcn"), ["german", "rochester"]),
    "phine-slider": (probe_alone("slider", "--method phine"), ["synthea"]),
    "stalls": (probe_alone("stalls"), ["credit"]),
    "frames": (probe_alone("frames"), ["german"]),
    "whole-run": (probe_alone("whole-run", "--method cohorts"), ["pokec-sized"]),
    "dp-gcn-whole-run": (probe_alone("whole-run", "--method dp-gcn"), ["pokec-sized"]),
    "million": (sharing, ["tenth-million", "million"]),
}


def study_named(name: str, data: Path) -> Study:
    if name in WIDENED:
        return widened_adult(name, data)
    return generated_study(name) if name in SIZES else STUDIES[name]


def main() -> None:
    warnings.simplefilter("ignore")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared/data")
    parser.add_argument("--works", nargs="+", choices=WORKS, default=list(WORKS))
    parser.add_argument("--studies", nargs="+", choices=[*STUDIES, *SIZES, *WIDENED])
    arguments = parser.parse_args()
    print_header("Work", "Data", "Ours, s", "Peer, s", "Speed-up", "Ours, then the peer's")
    for work, usual in (WORKS[key] for key in arguments.works):
        for name in arguments.studies or usual:
            with tempfile.TemporaryDirectory() as folder:
                work(Bench(name, study_named(name, arguments.data), arguments.data, Path(folder)))


if __name__ == "__main__":
    main()
