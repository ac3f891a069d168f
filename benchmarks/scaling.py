"""Measures how time and peak memory grow with ten times the input, for reading and for a PHINE run."""

import json
import random
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pandas as pd
from harness import CLI, print_header, print_row

EDGES_PER_NODE = 8


def people(count: int) -> Iterator[tuple[int, float, int]]:
    draw = random.Random(0)
    return ((node, draw.random(), draw.randrange(2)) for node in range(count))


def links(count: int) -> Iterator[tuple[int, int]]:
    draw = random.Random(1)
    return ((edge % count, draw.randrange(count)) for edge in range(EDGES_PER_NODE * count))


def write_tables(folder: Path, count: int, prefix: str = "") -> list[str]:
    (folder / "nodes.csv").write_text("id,v,s\n" + "".join(f"{prefix}{n},{v},{s}\n" for n, v, s in people(count)))
    (folder / "edges.csv").write_text("".join(f"{prefix}{a},{prefix}{b}\n" for a, b in links(count)))
    return ["--nodes", "nodes.csv", "--edges", "edges.csv"]


def write_tables_with_text_ids(folder: Path, count: int) -> list[str]:
    return write_tables(folder, count, "p")


def write_adjacency(folder: Path, count: int) -> list[str]:
    words = write_tables(folder, count)
    neighbours: list[list[int]] = [[node] for node in range(count)]
    for a, b in links(count):
        neighbours[a].append(b)
    (folder / "edges.csv").write_text("".join(" ".join(map(str, row)) + "\n" for row in neighbours))
    return words


def write_weighted_things(folder: Path, count: int) -> list[str]:
    words = write_tables(folder, count)
    (folder / "edges.csv").write_text("".join(f"{a},{b // 10},{1 + b % 5}\n" for a, b in links(count)))
    return [*words, "--things", "--weighted"]


def write_joined_lists(folder: Path, count: int) -> list[str]:
    draw = random.Random(2)
    (folder / "lists.json").write_text(json.dumps({node: draw.sample(range(5000), 20) for node in range(count)}))
    return [*write_tables(folder, count), "--join", "lists.json"]


def write_parquet(folder: Path, count: int) -> list[str]:
    pd.DataFrame(people(count), columns=["id", "v", "s"]).to_parquet(folder / "nodes.parquet")
    pd.DataFrame(links(count), columns=["source", "target"]).to_parquet(folder / "edges.parquet")
    return ["--nodes", "nodes.parquet", "--edges", "edges.parquet"]


def write_parquet_parts(folder: Path, count: int) -> list[str]:
    table = pd.DataFrame(people(count), columns=["id", "v", "s"])
    table.assign(part=table["id"] // 2000).to_parquet(folder / str(count), partition_cols=["part"])
    return ["--nodes", str(count)]


def write_stata(folder: Path, count: int) -> list[str]:
    table = pd.DataFrame(people(count), columns=["id", "v", "s"])
    table.to_stata(folder / "nodes.dta", write_index=False, value_labels={"s": {0: "no", 1: "yes"}})
    return ["--nodes", "nodes.dta"]


def write_arff(folder: Path, count: int) -> list[str]:
    header = "@relation r\n@attribute id integer\n@attribute v real\n@attribute s {0,1}\n@data\n"
    (folder / "nodes.arff").write_text(header + "".join(f"{n},{v},{s}\n" for n, v, s in people(count)))
    return ["--nodes", "nodes.arff"]


def write_neo4j(folder: Path, count: int) -> list[str]:
    with (folder / "graph.json").open("w") as file:
        for n, v, _ in people(count):
            print(json.dumps({"type": "node", "id": n, "labels": ["Person"], "properties": {"v": v}}), file=file)
        for a, b in links(count):
            print(json.dumps({"type": "relationship", "start": {"id": a}, "end": {"id": b}}), file=file)
    return ["--graph", "graph.json"]


def write_mimic(folder: Path, count: int) -> list[str]:
    """So many laboratory results of the same 1,000 patients and 50 tests."""
    draw = random.Random(5)
    (folder / "patients.csv").write_text("subject_id,gender\n" + "".join(f"{n},F\n" for n in range(1000)))
    rows = (f"{draw.randrange(1000)},{draw.randrange(50)},2150-01-01,{draw.random()}\n" for _ in range(count))
    (folder / "labevents.csv").write_text("subject_id,itemid,charttime,valuenum\n" + "".join(rows))
    return ["--records", ".", "--encoder", "ngram"]


def write_events(folder: Path, count: int) -> list[str]:
    """So many FHIR events of the same 1,000 patients and 50 conditions."""
    draw = random.Random(3)
    with (folder / "records.ndjson").open("w") as file:
        file.writelines(json.dumps({"resourceType": "Patient", "id": str(n)}) + "\n" for n in range(1000))
        for event in range(count):
            code = {"coding": [{"system": "http://snomed.info/sct", "code": str(draw.randrange(50))}]}
            subject = {"reference": f"Patient/{draw.randrange(1000)}"}
            file.write(json.dumps({"resourceType": "Condition", "id": str(event), "subject": subject, "code": code}))
            file.write("\n")
    return ["--records", "records.ndjson", "--encoder", "ngram"]


def write_graphml(folder: Path, count: int) -> list[str]:
    nodes = "".join(f'<node id="{n}"><data key="v">{v}</data></node>\n' for n, v, _ in people(count))
    edges = "".join(f'<edge source="{a}" target="{b}"/>\n' for a, b in links(count))
    (folder / "graph.graphml").write_text(f"<graphml><graph>{nodes}{edges}</graph></graphml>")
    return ["--graph", "graph.graphml"]


def measure_once(folder: Path, words: list[str]) -> tuple[float, float]:
    """Processor seconds and peak megabytes, by GNU time."""
    command = ["/usr/bin/time", "-f", "%U %S %M", str(CLI), *words, "--threads", "1"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    user, system, kilobytes = map(float, done.stderr.splitlines()[-1].split())
    return user + system, kilobytes / 1024


def measure(folder: Path, words: list[str]) -> tuple[float, float]:
    """The middle one of three runs."""
    return sorted(measure_once(folder, words) for _ in range(3))[1]


def main() -> None:
    phine = ["run", "--sensitive", "s", "--method", "phine", "--set", "epochs=10", "--out", "out"]
    print_header("Work", "Nodes or events", "Seconds", "Growth", "Peak MB", "Growth")
    for name, command, write, count in (
        ("Read CSV", ["inspect"], write_tables, 50_000),
        ("Read CSV with text ids", ["inspect"], write_tables_with_text_ids, 50_000),
        ("Read an adjacency list", ["inspect"], write_adjacency, 20_000),
        ("Read weighted links to things", ["inspect"], write_weighted_things, 20_000),
        ("Join JSON lists", ["inspect"], write_joined_lists, 10_000),
        ("Read Parquet", ["inspect"], write_parquet, 20_000),
        ("Read a folder of Parquet parts", ["inspect"], write_parquet_parts, 50_000),
        ("Read Stata", ["inspect"], write_stata, 50_000),
        ("Read ARFF", ["inspect"], write_arff, 50_000),
        ("Read Neo4j's JSON", ["inspect"], write_neo4j, 10_000),
        ("Read MIMIC's results", ["inspect"], write_mimic, 100_000),
        ("Read FHIR events", ["inspect"], write_events, 100_000),
        ("Read GraphML", ["inspect"], write_graphml, 20_000),
        ("PHINE, 10 epochs, with audit", phine, write_tables, 3_000),
    ):
        with tempfile.TemporaryDirectory() as path:
            small, large = (measure(Path(path), command + write(Path(path), size)) for size in (count, 10 * count))
        seconds, memory = ((f"{a:.2f} → {b:.2f}", f"×{b / a:.1f}") for a, b in zip(small, large, strict=True))
        print_row(name, f"{count} → {10 * count}", *seconds, *memory)


if __name__ == "__main__":
    main()
