"""Checks that the audit finds no less than an outsider does, on every reference graph and method."""

import sys
import time

from harness import STUDIES, argument_parser, print_header, print_row, run, seeds_of
from peers import attack_headline_group

METHODS = ["raw", "gcn", "dp-gcn", "leace", "phine", "sanitize", "knn-hn", "cohorts"]


def main() -> int:
    parser = argument_parser(__doc__, ["german", "nba", "synthea", "rochester", "bail", "credit"])
    parser.add_argument("--methods", nargs="+", default=METHODS)
    parser.set_defaults(seeds=1)
    arguments = parser.parse_args()
    print_header("Data", "Method", "Victims", "Audit", "Best peer", "By", "Audit, s", "Peers, s", "Within bound")
    misses = 0
    for name in arguments.studies:
        for method in arguments.methods:
            for seed in seeds_of(arguments):
                outcome = run(arguments.data, STUDIES[name], f"--disclose 0.3 --method {method}", seed)
                start = time.perf_counter()
                found = attack_headline_group(arguments.data, STUDIES[name], outcome, seed)
                peer_seconds = time.perf_counter() - start
                best = max(found, key=found.__getitem__)
                ours, victims = outcome.release["auc"], outcome.release["victims"]
                within = ours >= found[best] - (0.05 if victims < 2000 else 0.02)
                misses += not within
                seconds = [f"{s:.1f}" for s in (outcome.result["seconds"]["audit"], peer_seconds)]
                print_row(name, method, str(victims), ours, found[best], best, *seconds, "yes" if within else "NO")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
