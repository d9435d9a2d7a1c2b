"""The overrides file: a maintainer sets or vetoes the diagnosis of a question."""

from collections.abc import Collection
from pathlib import Path

from pydantic import Field

from synthosp.diagnose.coding.names import DiagnosisNames
from synthosp.schema.packs import Strict
from synthosp.schema.provenance import Override
from synthosp.support.errors import SynthospError
from synthosp.support.yaml_files import YamlFile


class _Entry(Strict):
    diagnosis: str | None = None
    veto: bool = False
    reason: str = Field(min_length=1)
    author: str | None = None


def load_overrides(
    path: Path, names: DiagnosisNames, question_ids: Collection[str]
) -> list[Override]:
    file, overrides = YamlFile(path), []
    for question_id, entry in sorted(file.parse(dict[str, _Entry]).items()):
        if entry.veto == bool(entry.diagnosis):
            raise SynthospError(
                file.fault([question_id], "give either a diagnosis or `veto: true`")
            )
        named = names.look_up(entry.diagnosis) if entry.diagnosis else None
        if entry.diagnosis and not named:
            cause = f"{names.why_unknown(entry.diagnosis)}; `synthosp code` searches for one"
            raise SynthospError(file.fault([question_id, "diagnosis"], cause))
        overrides.append(
            Override(
                question_id=question_id,
                concept_id=named.concept_id if named else None,
                reason=entry.reason,
                author=entry.author,
                matched=question_id in question_ids,
                diagnosis=entry.diagnosis,
            )
        )
    return overrides
