"""Runs, sweeps and what they return."""

import json
import subprocess
from html.parser import HTMLParser
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import graphveil_programs
from graphveil import GraphveilWarning, InputError, RefusedError, Study

ROLES = {"task": "task", "sensitive": "secret"}


def test_the_same_seed_gives_the_command_lines_result(people):
    links = pd.DataFrame(np.random.default_rng(1).choice(people["id"], (600, 2)), columns=["source", "target"])
    people.to_csv("people.csv", index=False)
    links.to_csv("links.csv", index=False)
    words = "run --nodes people.csv --edges links.csv --task task --sensitive secret --seed 5 --out out"
    words += " --method gcn --set epochs=20 --set hidden=4"
    subprocess.run([graphveil_programs.path_of("graphveil-cli"), *words.split()], check=True, capture_output=True)
    run = Study(people, links, seed=5, **ROLES).run("gcn", epochs=20, hidden=4)

    expected = json.loads(Path("out/result.json").read_text())
    for key in expected.keys() - {"seconds", "warnings"}:
        assert run.details[key] == expected[key]
    vectors = pd.read_csv("out/embedding.csv", index_col="id", float_precision="round_trip").astype(np.float32)
    pd.testing.assert_frame_equal(run.embedding, vectors, check_exact=True)
    assert run.utility.auc == expected["utility"]["auc"]
    assert run.findings["risk"].tolist() == [finding["risk"] for finding in expected["assessment"]["findings"]]


@pytest.mark.parametrize(
    "ids",
    [[f"{row:04}" for row in range(80)], [str(row) for row in range(80)], ["NA", "=1+1", "a,b", "é'", *range(76)]],
)
def test_the_embedding_joins_the_users_frame(people, ids):
    frame = people[:80].drop(columns="id").set_axis(pd.Index(ids, name="who"))
    embedding = Study(frame[["income", "task", "secret"]], known=[], **ROLES).run("raw").embedding
    pd.testing.assert_index_equal(embedding.index, frame.index)
    assert embedding.corrwith(frame["income"]).abs().max() > 0.99


def test_a_sweep_is_a_frame_whose_runs_follow_the_others(people):
    study = Study(people[:120], known=[], **ROLES)
    assert study.run("raw").number == 1
    table = study.sweep("cohorts", {"size": [5, 10]})
    assert table.index.tolist() == [2, 3] and table["size"].tolist() == [5, 10]
    assert table["task_auc"].between(0.6, 1).all() and table["pareto"].any()


def test_a_call_changes_the_options_but_forgets_no_limit(people):
    study = Study(people[:80], ignore=iter(["age"]), limit={"reidentification": 0.01}, **ROLES)
    study.inspect()
    run = study.assess(people[["id", "income"]][:80], limit={"inference": 0.5})
    assert set(run.findings["limit"].dropna()) == {0.01, 0.5}
    assert set(run.utility.columns) == {"income", "ward"}


def test_bad_input_has_the_products_message(people):
    with pytest.raises(InputError, match='^people: there is no column "tsak"'):
        Study(people, task="tsak", sensitive="secret").run()
    with pytest.raises(InputError, match="Unknown option 'sensitiv'"):
        Study(people, sensitiv="secret").run()
    with pytest.raises(InputError, match="beta must be a number from 0 to 100"):
        Study(people, **ROLES).run("dp-gcn", beta=-1)
    people.loc[9, "id"] = people.loc[4, "id"]
    with pytest.raises(InputError, match="^people, row 9: the id .* has a different row on row 4"):
        Study(people).inspect()


def test_a_search_that_finds_nothing_is_a_refusal(people):
    with pytest.raises(RefusedError, match="limits"):
        Study(people[:120], **ROLES).search("raw")


def test_warnings_point_at_the_callers_line(people, monkeypatch):
    monkeypatch.setenv("GRAPHVEIL_LANGUAGE", "pt_BR")
    with pytest.warns(GraphveilWarning, match="^people: repeated rows were dropped") as caught:
        Study(pd.concat([people, people[:1]])).inspect()
    assert caught[0].filename == __file__


def test_users_text_stays_text_in_a_notebook(people):
    name = "<img src=x onerror=alert(1)>, $a$ &amp;"
    frame = people[:80].rename(columns={"secret": name, "task": "<b>task"})
    run = Study(frame, task="<b>task", sensitive=name, known=[]).run("raw")
    tags, texts = [], []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append(tag)
    parser.handle_data = texts.append
    parser.feed(run._repr_html_())
    assert "img" not in tags and tags.count("b") == 1
    assert f"Inference of {name}" in "".join(texts) and run.summary in "".join(texts)
    assert not any(text.count("$") > 1 for text in texts)
