"""The program's process: progress, Ctrl-C, its files, and the window."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import graphveil
import graphveil_programs
from graphveil import GraphveilError, GraphveilWarning, Study

WIDE = {"task": "task", "sensitive": "secret", "known": [], "limit": {"inference": 0.9}}


def processes_in(folder):
    def works_there(process):
        try:
            return str(folder) in os.readlink(process / "cwd")
        except OSError:
            return False

    return [int(process.name) for process in Path("/proc").glob("[0-9]*") if works_there(process)]


def wait_until(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.fixture
def working(make_people, temporary):
    """A Python process that has just drawn its progress bar."""
    make_people(5000).to_pickle("people.pickle")
    code = """if True:
        import graphveil, pandas
        study = graphveil.Study(pandas.read_pickle("people.pickle"), task="task", sensitive="secret", progress=True)
        try:
            study.run("gcn", epochs=5000, hidden=512)
        except KeyboardInterrupt:
            print("stopped")
    """
    paths = {"TMPDIR": str(temporary), "PYTHONPATH": str(Path(graphveil.__file__).parents[1])}
    with subprocess.Popen(
        [sys.executable, "-W", "ignore", "-c", code],
        env=os.environ | paths,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A shell starts background jobs with the signal ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as python:
        assert python.stderr.read(2) == b"\r["
        yield python
        python.kill()


def test_ctrl_c_stops_the_work_whose_files_were_private(working, temporary):
    (folder,) = temporary.iterdir()
    assert processes_in(folder)
    assert [path.stat().st_mode & 0o777 for path in (folder, folder / "people.arff")] == [0o700, 0o600]
    working.send_signal(signal.SIGINT)
    assert working.communicate(timeout=60)[0] == b"stopped\n"
    assert not processes_in(folder) and not folder.exists()


def test_a_killed_python_leaves_no_file_and_no_work(working, temporary):
    working.kill()
    wait_until(lambda: not list(temporary.iterdir()) and not processes_in(temporary))


def test_between_calls_no_file_holds_the_data(people, temporary):
    study = Study(people[:80], **WIDE)
    study.run("raw")
    assert not list(temporary.iterdir()) and not list(Path().iterdir())


@pytest.fixture
def window(tmp_path_factory, monkeypatch):
    """Puts a shell script in the window's place. `$window` and `$cli` are the real programs."""
    real = {name: graphveil_programs.path_of(name) for name in ("graphveil", "graphveil-cli")}
    folder = tmp_path_factory.mktemp("programs")
    (folder / "graphveil-cli").symlink_to(real["graphveil-cli"])
    monkeypatch.setenv("GRAPHVEIL_PROGRAMS", str(folder))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(folder))

    def script(text):
        (folder / "graphveil").write_text(
            f"#!/bin/sh\nwindow='{real['graphveil']}' cli='{real['graphveil-cli']}'\n{text}\n"
        )
        (folder / "graphveil").chmod(0o755)

    return script


def test_show_takes_the_project_back_unless_the_window_sent_something(people, window, tmp_path, monkeypatch):
    monkeypatch.setenv("QT_PLUGIN_PATH", "/another/qt")
    study = Study(people, **WIDE)
    window('[ -z "$QT_PLUGIN_PATH" ] && "$cli" export "$1" --run 1 --private --out mine.csv')
    study.show()
    assert study.project is None and not list(tmp_path.iterdir())

    window(f'"$cli" export "$1" --run 1 --out "{tmp_path}/theirs.csv"')
    with pytest.warns(GraphveilWarning, match="has a ledger, so it stays"):
        study.show()
    assert "theirs.csv" in graphveil.sent(study.project)

    monkeypatch.setenv("QT_QPA_PLATFORM", "absent")
    window('ulimit -c 0; exec "$window" "$1"')
    with pytest.raises(GraphveilError, match="platform plugin"):
        study.show()
