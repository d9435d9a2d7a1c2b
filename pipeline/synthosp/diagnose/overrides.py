"""The overrides file: a maintainer sets or vetoes the diagnosis of a question."""

from collections.abc import Collection
from pathlib import Path

from pydantic import Field

from synthosp.schema.packs import Strict
from synthosp.schema.provenance import Override
from synthosp.support.errors import SynthospError
from synthosp.support.yaml_files import YamlFile
from synthosp.terminology.ontology import Ontology


class _Entry(Strict):
    diagnosis: str | None = None
    veto: bool = False
    reason: str = Field(min_length=1)
    author: str | None = None


def load_overrides(path: Path, ontology: Ontology, question_ids: Collection[str]) -> list[Override]:
    file, overrides = YamlFile(path), []
    for question_id, entry in sorted(file.parse(dict[str, _Entry]).items()):
        if entry.veto == bool(entry.diagnosis):
            raise SynthospError(
                file.fault([question_id], "give either a diagnosis or `veto: true`")
            )
        concept_id = ontology.diagnosis_called(entry.diagnosis) if entry.diagnosis else None
        if entry.diagnosis and not concept_id:
            cause = f"no pack has a diagnosis '{entry.diagnosis}'; try `synthosp code`"
            raise SynthospError(file.fault([question_id, "diagnosis"], cause))
        matched = question_id in question_ids
        overrides.append(Override(question_id, concept_id, entry.reason, entry.author, matched))
    return overrides
