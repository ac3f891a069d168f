"""The door and the ledger, from Python."""

import gc
import shutil
from pathlib import Path

import pytest

import graphveil
from graphveil import GraphveilWarning, InputError, RefusedError, Study

# So few people can show no tighter limit.
WIDE = {"task": "task", "sensitive": "secret", "known": [], "limit": {"inference": 0.9}}


def sendings(package):
    return graphveil.sent(package).count(" people, to ")


def test_packages_share_one_ledger_that_outlives_the_study(people, make_people):
    study = Study(people, **WIDE)
    first = study.share("q1", send_task=True, to="A clinic")
    assert study.project == Path("q1/private/project.graphveil").resolve()
    assert study.project.stat().st_mode & 0o077 == 0
    assert first.decision == "within_limits" and "secret" not in first.synthetic
    truth = people.set_index(people["id"].astype(str))["task"]
    assert first.labels["task"].tolist() == truth[first.key["id"][first.labels.index]].tolist()
    assert set(first.release.index) == set(first.key.index)

    second = study.run("cohorts").share("q2")
    assert second.findings["knows_earlier"].any() and second.labels is None
    del study, second
    gc.collect()
    assert sendings("q2") == 2

    with pytest.warns(GraphveilWarning, match="3 new people are too few"):
        assert graphveil.apply("q1", make_people(3, first=300), out="q3") is None
    third = graphveil.apply(first, make_people(100, first=400), out="q3")
    assert len(third.release) == 103 and sendings("q1") == 3

    assert "already sent as" in graphveil.withdraw("q3", people["id"][0])
    later = Study(people, project="q1", **WIDE).run("raw")
    assert later.embedding.index.tolist() == people["id"][1:].tolist()
    with pytest.raises(InputError, match="only a link.*q1/private"):
        Study(people, project="q2", **WIDE)

    graphveil.verify(third)
    (third.send / "release.csv").write_text("id\n")
    with pytest.raises(InputError, match="release.csv"):
        graphveil.verify(third)


def test_a_refusal_leaves_no_data_and_the_folder_can_be_used_again(people):
    study = Study(people, **WIDE)
    run = study.run("raw")
    with pytest.raises(RefusedError, match="^Run 1 was refused") as refusal:
        run.share("q1", known=["income", "age"])
    assert "Re-identification" in refusal.value.findings and not Path("q1").exists()
    with pytest.raises(RefusedError):
        study.share("q1", method="raw", known=["income", "age"])
    assert Path("q1/private/report.html").exists() and not list(Path("q1").rglob("*.graphveil"))
    assert study.project is None

    study.run("cohorts")
    assert run.share("q1").details["method"] == "raw"
    kept = study.project.read_bytes()
    other = Study(people, **WIDE)
    for _ in range(2):
        with pytest.raises(InputError, match="holds a package"):
            other.share("q1")
        other.run("raw")
    assert study.project.read_bytes() == kept and other.project is None
    with pytest.raises(InputError, match="another study"):
        other.share("q2", run=run)

    shutil.rmtree("q1")
    with pytest.raises(InputError, match="is gone"):
        study.share("q2")


def test_nothing_is_sent_without_a_ledger_that_lasts(people):
    study = Study(people, **WIDE)
    run = study.assess(people.set_index("id")[["income"]])
    assert run.report("mine.html").exists() and run.export("mine.csv", private=True).exists()
    for send in (lambda: run.export("theirs.csv"), lambda: run.report("theirs.html", share=True)):
        with pytest.raises(InputError, match="study.save"):
            send()
    with pytest.raises(InputError, match="exists"):
        study.save("mine.csv")
    study.save("clinic.graphveil")
    assert str(people["id"][0]) not in run.export("theirs.csv").read_text()
    assert sendings("clinic.graphveil") == 1


def test_private_links_are_stated_repeated_and_added_up(people):
    links = list(zip(people["id"], people["id"][1:], strict=False))
    study = Study(people, edges=links, link_epsilon=1, **{**WIDE, "limit": {"inference": 1, "reidentification": 1}})
    first = study.run("raw")
    assert first.link_privacy == graphveil.LinkPrivacy(epsilon=1, delta=1e-5)
    assert study.run("raw").embedding.equals(first.embedding)
    first.share("q1")
    second = study.run("raw", link_epsilon=2)
    with pytest.raises(RefusedError, match="your total is 1"):
        second.share("q2")
    assert 2 < second.share("q2", link_total=3).details["link_privacy"]["total"]["epsilon"] < 3
    assert study.sweep("raw", {"link_epsilon": [0.5, 4]})["link_epsilon"].tolist() == [0.5, 4]
