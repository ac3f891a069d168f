"""Counts the patients and events of the OMOP and FHIR samples with pandas, beside what Graphveil reads."""

import json
import subprocess
import sys
from pathlib import Path

import pandas as pd
from harness import CLI, argument_parser, print_header, print_row

OMOP_EVENTS = {
    "CONDITION_OCCURRENCE": "condition",
    "DRUG_EXPOSURE": "drug",
    "PROCEDURE_OCCURRENCE": "procedure",
    "VISIT_OCCURRENCE": "visit",
    "DEVICE_EXPOSURE": "device",
    "MEASUREMENT": "measurement",
    "OBSERVATION": "observation",
}
FHIR_EVENTS = {
    "Condition": "code",
    "AllergyIntolerance": "code",
    "Device": "type",
    "Immunization": "vaccineCode",
    "MedicationRequest": "medicationCodeableConcept",
}


def omop_events(folder: Path) -> tuple[int, pd.DataFrame]:
    """Each numeric measure links a patient to one third, and each answer to one text."""
    names = pd.read_csv(folder / "CONCEPT.csv").set_index("concept_id")["concept_name"].drop(0, errors="ignore")
    events = []
    for file, word in OMOP_EVENTS.items():
        table = pd.read_csv(folder / f"{file}.csv", dtype={f"{word}_source_value": str})
        text = table[f"{word}_source_value"]
        for column in (f"{word}_source_concept_id", f"{word}_concept_id"):
            ids = table[column].fillna(0).astype(int)
            text = ids.map(names).fillna("concept " + ids.astype(str)).where(ids != 0, text)
        if "value_as_number" in table:
            unit = table["unit_concept_id"].map(names).fillna(table["unit_source_value"].astype("string")).fillna("")
            answer = table["value_as_concept_id"].fillna(0).astype(int).astype(str).replace("0", "")
            written = table["value_source_value"].astype("string").fillna("")
            written_numbers = pd.to_numeric(written.where(answer == ""), errors="coerce").astype(float)
            numbers = table["value_as_number"].fillna(written_numbers)
            answer = answer.where(answer != "", written)
            # An answer that only one person gave is dropped, and its question kept.
            answer = answer.where(table["person_id"].groupby([text, answer]).transform("nunique") > 1, "")
            text = text + (" in " + unit).where(numbers.notna(), answer)
        # Questions about an address are left out on purpose.
        text = text.mask(text.str.contains("address", case=False, na=False))
        events.append(pd.DataFrame({"patient": table["person_id"], "text": text, "diagnosis": word == "condition"}))
    return len(pd.read_csv(folder / "PERSON.csv")), pd.concat(events).dropna()


def fhir_events(folder: Path) -> tuple[int, pd.DataFrame]:
    events = []
    for kind, element in FHIR_EVENTS.items():
        table = pd.read_json(folder / f"{kind}.000.ndjson.gz", lines=True)
        patient = table["subject" if "subject" in table else "patient"].str["reference"]
        concepts = [table[element], *([table["reasonCode"].str[0]] if "reasonCode" in table else [])]
        for concept in concepts:
            text = concept.str["coding"].str[0].str["display"]
            events.append(pd.DataFrame({"patient": patient, "text": text, "diagnosis": kind == "Condition"}))
    return len(pd.read_json(folder / "Patient.000.ndjson.gz", lines=True)), pd.concat(events).dropna()


def main() -> int:
    data = argument_parser(__doc__, []).parse_args().data
    print_header("Records: ours, pandas's", "Patients", "Links to texts", "Each condition's count")
    omop = omop_events(data / "omop/csv")
    misses = 0
    for name, (patients, events) in {
        "omop/csv": omop,
        "omop/parquet": omop,
        "fhir": fhir_events(data / "fhir"),
    }.items():
        words = [str(CLI), "inspect", "--json", "--encoder", "ngram", "--records", str(data / name)]
        ours = json.loads(subprocess.run(words, capture_output=True, check=True).stdout)
        links = len(events.drop_duplicates(["patient", "text"]))
        agree = ours["conditions"] == events[events["diagnosis"]].groupby("text")["patient"].nunique().to_dict()
        misses += not agree or (ours["nodes"], ours["edges"]) != (patients, links)
        print_row(name, f"{ours['nodes']}, {patients}", f"{ours['edges']}, {links}", "equal" if agree else "differs")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
