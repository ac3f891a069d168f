"""Can this be given to that recipient, and will it be of use to them?

    study = graphveil.Study(people, edges=links, task="Diabetes", sensitive="HardDrugs")
    study.assess(vectors).decision
    package = study.share("q1", send_task=True)
    graphveil.apply("q1", new_people, out="q2")

Every call runs the bundled `graphveil-cli`, which alone judges, clears and records. Its options are keywords here:
`--send-task` is `send_task=True`.
"""

from ._errors import GraphveilError, GraphveilWarning, InputError, RefusedError
from ._results import Decision, LinkPrivacy, Package, Result, Utility
from ._study import Run, Study
from ._supply import apply, sent, verify, withdraw

__all__ = [
    "Decision",
    "GraphveilError",
    "GraphveilWarning",
    "InputError",
    "LinkPrivacy",
    "Package",
    "RefusedError",
    "Result",
    "Run",
    "Study",
    "Utility",
    "apply",
    "sent",
    "verify",
    "withdraw",
]
