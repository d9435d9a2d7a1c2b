"""Print docs/format.md from the schemas: python scripts/make_format_doc.py > docs/format.md"""

from synthosp.schema.arrow import description_of, schema_of
from synthosp.schema.provenance import STATUSES
from synthosp.schema.tables import (
    ERROR_FILES,
    FORMAT_VERSION,
    SHARED_FILES,
    SPLIT_FILES,
    STATE_FILES,
    record_type_of,
)

HEAD = f"""\
# Release format {FORMAT_VERSION}

Generated from the schemas by `scripts/make_format_doc.py`.

```
manifest.json              format version, settings, terminology versions, input hashes, counts,
                           funnel, source overlap, shortcut scores, and the SHA-256 of every other file
README.md, report.html     data card (Hugging Face configs: the prompts, then each table) and report
public/ held_out/ train/   {", ".join(SPLIT_FILES[:6])},
                           {", ".join(SPLIT_FILES[6:])}; rubrics.jsonl;
                           prompts, each instance's chat messages (docs/training.md);
                           with --errors, also {" and ".join(ERROR_FILES)}
graph/                     concepts, edges, graph.nt.gz
scoring/                   lexicon; rules.json, the cues and weights that the rewards read;
                           rewards.json, each task's reward_version
provenance/                {", ".join(SHARED_FILES["provenance"])};
                           audit.json, the cues that `verify` audits this release with
```

Tables are Parquet. Spans count Unicode characters, end excluded. Integer ids have 15 digits, are
unique across tables and name identity, not content: a question is named by its normalised text, a
patient by the seed and the founding question, an instance by its patient, task, variant and anchor. A split with no
patients has empty files and is left out of the data card's configs.

## Ground truth

Every `ground_truth` has `about`, the diagnoses that the instance concerns.

`patient_diagnosis` has the input `visit_dates`, the days of the visits that it asks about:

| Key | Value |
|---|---|
| `active_diagnoses`, `chronic_conditions` | Lists of `diagnosis_id` (concept id), `display_name`, \
`icd10`, `also` (other accepted codes), `tied` (causes and complications that the visit supports as well), \
`snomed_id`, `first_encounter_id`, `first_encounter_date`, `acuity` |
| `encounter_diagnosis_map` | Encounter id to a list of `diagnosis_id` and `role` |
| `neutral_categories` | Three-character categories that neither earn nor cost |

`context_summarization` has the inputs `clinical_question` and `word_budget`, and the variants
`unconditioned`, `current_visit` and `specialty_conditioned`:

| Key | Value |
|---|---|
| `problems` | One for each visit asked about: `encounter_id`, `diagnosis_id`, `display_name`, its key findings' \
concepts (`key_ids`), the oracle's `findings`, and the `points` at which findings earn in full |
| `must_include_findings` | The oracle's findings: `concept_id`, `display_name`, `finding_type`, and the chart's \
`wordings`, `values` (lab, value, unit) and `sides` |
| `key_encounters`, `neutral_encounters` | The visits asked about; the others that a summary may cover |
| `neutral_diagnoses` | The other diagnoses that a summary may name |
| `reference_summary`, `clinical_question`, `word_budget`, `variant` | The oracle's text, and the inputs again |
| `specialty`, `involvement`, `tiers` | For a specialty: `involved` or `absent`, and the paper's tiers. \
An absent one has no findings |

`evidence_retrieval` has the input `diagnosis_names`:

| Key | Value |
|---|---|
| `judgments` | Each passage id of the view (`ees_` and a section id) to its grade, 0 to 3 |
| `evidence` | A list of pieces of evidence, each with a `weight` and the `passage_ids` of which any one gives it |
| `query_diagnoses`, `num_passages`, `grade_distribution` | As in the paper |

`imaging_indication` has the inputs `order_id`, `modality`, `body_region` and `clinical_indication`:

| Key | Value |
|---|---|
| `diagnosis_id`, `display_name`, `icd10` | The disease that the order was placed to find |
| `rival_diagnoses` | The other diseases that the view supports as well |
| `reported_diagnoses` | The diseases that the study's report names |
| `inferred_clinical_question`, `must_include_findings` | The oracle's question, and the key findings in the view |
| `differential_context`, `neutral_diagnoses` | The assessment's rivals; those and the conditions that the view names |

`chart_errors` has empty `inputs`, and its `encounter_id` is the last note of its period:

| Key | Value |
|---|---|
| `errors` | A list of `error_id`, `kind`, `true_value`, `place` and `evidence`. A place has `section_id`, `start`, \
`end` and `quote`. A missing note has no `place`, and has `episode_encounter_ids` |
| `neutral_sections`, `neutral_missing_notes`, `neutral_drugs` | \
The sections and the drugs where a report that matches no error is free |

## Statuses of a source record

| Status | The record |
|---|---|"""


def table(title: str, name: str) -> list[str]:
    record_type = record_type_of(name)
    lines = [
        "",
        f"## {title}",
        "",
        record_type.__doc__ or "",
        "",
        "| Column | Type | Meaning |",
        "|---|---|---|",
    ]
    for field in schema_of(record_type):
        kind = str(field.type).replace("element: ", "") + (", nullable" if field.nullable else "")
        lines.append(f"| `{field.name}` | `{kind}` | {description_of(field)} |")
    return lines


def main() -> None:
    lines = [HEAD, *(f"| `{status}` | {meaning} |" for status, meaning in STATUSES.items())]
    for name in (*SPLIT_FILES, *ERROR_FILES):
        if name not in list(STATE_FILES)[1:]:
            lines += table(", ".join(STATE_FILES) if name in STATE_FILES else name, name)
    for folder, names in SHARED_FILES.items():
        lines += [line for name in names for line in table(f"{folder}/{name}", name)]
    print("\n".join(lines))


if __name__ == "__main__":
    main()
