"""The manual's worked example, run as it is printed."""

import re
from pathlib import Path

import graphveil

MANUAL = Path(__file__).parents[2] / "docs/python.md"


def test_a_gnn_is_trained_assessed_protected_and_shared():
    section = MANUAL.read_text().split("## A worked example")[1].split("\n## ")[0]
    names = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", section, re.DOTALL)), names)
    before, package = names["before"], names["package"]
    assert before.decision == "over_limits" and package.decision == "within_limits"
    assert package.utility.auc > 0.75 and len(package.release) == names["people"]
    graphveil.verify(package)
