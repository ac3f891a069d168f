"""Times `share` on adult, and on adult with a category of 1,000 levels or with 300 columns."""

import resource
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from harness import STUDIES, argument_parser, call_cli, print_header, print_row


def widened(adult: pd.DataFrame, name: str) -> pd.DataFrame:
    draw = np.random.default_rng(0)
    if name == "levels":
        return adult.assign(place=[f"place{level}" for level in draw.integers(1000, size=len(adult))])
    if name == "columns":
        numbers = adult.select_dtypes("number")
        signal = ((numbers - numbers.mean()) / numbers.std()).to_numpy()
        added = signal @ draw.standard_normal((signal.shape[1], 300 - adult.shape[1]))
        added += 3 * draw.standard_normal(added.shape)
        return adult.join(pd.DataFrame(added.round(1)).add_prefix("x"))
    return adult


def main() -> None:
    arguments = argument_parser(__doc__, ["adult", "levels", "columns"]).parse_args()
    study = STUDIES["adult"]
    adult = pd.read_csv(arguments.data / study.table, keep_default_na=False)
    print_header("Table", "CPU seconds")
    for name in arguments.studies:
        with tempfile.TemporaryDirectory() as place:
            folder = Path(place)
            widened(adult, name).to_csv(folder / "people.csv", index=False)
            own = replace(study, options=study.options.replace(study.table, "people.csv"))
            before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
            call_cli("share", folder, own, f"--seed {arguments.first_seed}", folder / "out")
            print_row(name, f"{resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before:.0f}")


if __name__ == "__main__":
    main()
