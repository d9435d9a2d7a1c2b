"""All that the rewards read. A release carries it, so scoring needs no installed pack."""

import re
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from synthosp.benchmark.tasks.guidelines import (
    ChapterCodes,
    CodingGuidelines,
    EvidenceGuidelines,
    ImagingGuidelines,
)
from synthosp.nlp.cues import Cues, NegationCues, load_cues
from synthosp.schema.packs import Strict
from synthosp.support.workspace import Workspace, bundled
from synthosp.support.yaml_files import YamlFile
from synthosp.terminology.ontology import Ontology

if TYPE_CHECKING:
    from synthosp.nlp.reader import MentionReader


INTERPRETATIONS = "rewards/interpretations.yaml"


def _interpretations(path: Path) -> dict[str, list[str]]:
    return YamlFile(path).parse(dict[str, list[str]])


def plain_code(code: str) -> str:
    return re.sub(r"[.\s]", "", code).upper()


class Severity(Strict):
    critical_categories: list[str]
    serious_letters: list[str]
    injury_letters: list[str]

    def weight(self, code: str, *, is_active: bool) -> int:
        if code[:3] in self.critical_categories:
            return 3
        return 1 + (code[0] in self.serious_letters) + is_active

    def category(self, code: str) -> str:
        code = plain_code(code)
        return code[:5] if code[:1] in self.injury_letters else code[:3]


class ReferenceWords(Strict):
    stop_words: list[str]
    abbreviations: dict[str, str]
    negations: list[str]
    abstentions: list[str]
    high: list[str]
    low: list[str]
    # Each analyte's names, then its terms for too much and for too little.
    analytes: list[tuple[list[str], list[str], list[str]]]


def _parsed(path: Path, model: type[Strict]) -> dict[str, Any]:
    return YamlFile(path).parse(model).model_dump(mode="json")


def guidelines_in(layers: list[Path]) -> dict[str, Any]:
    """What the diagnosis, retrieval and imaging rewards know, from these folders of ontologies."""

    def files(name: str) -> list[Path]:
        return [layer / name for layer in layers if (layer / name).is_file()]

    chapters: dict[str, dict[str, str]] = {}
    for path in files("coding/chapters.yaml"):
        for state, codes in _parsed(path, ChapterCodes).items():
            chapters[state] = chapters.get(state, {}) | codes
    return {
        "codings": _parsed(files("rewards/codings.yaml")[-1], CodingGuidelines),
        "evidence": _parsed(files("rewards/evidence.yaml")[-1], EvidenceGuidelines),
        "imaging": _parsed(files("rewards/imaging.yaml")[-1], ImagingGuidelines),
        # As pairs, since the first range that fits wins and a release's JSON sorts its keys.
        "chapters": {state: list(map(list, codes.items())) for state, codes in chapters.items()},
    }


class Rules:
    """Each part is made when a reward first needs it."""

    def __init__(self, stored: dict[str, Any], ontology: Callable[[], Ontology]) -> None:
        self.stored, self._ontology = stored, ontology

    @classmethod
    def load(cls, workspace: Workspace, ontology: Ontology) -> "Rules":
        def parsed(name: str, model: type[Strict]) -> dict[str, Any]:
            return _parsed(workspace.file("ontologies", f"cues/{name}.yaml"), model)

        cues = load_cues(workspace)
        stored = {
            "severity": parsed("severity", Severity),
            "reference": parsed("reference", ReferenceWords),
            "interpretations": _interpretations(workspace.file("ontologies", INTERPRETATIONS)),
            "expressions": cues.expressions,
            "negation": cues.negation.model_dump(),
            "units": cues.units,
            "equivalents": cues.equivalents,
            "paraphrases": cues.paraphrases,
        }
        return cls(stored | guidelines_in(workspace.layers("ontologies")), lambda: ontology)

    @cached_property
    def ontology(self) -> Ontology:
        return self._ontology()

    @cached_property
    def severity(self) -> Severity:
        return Severity(**self.stored["severity"])

    @cached_property
    def _guidelines(self) -> dict[str, Any]:
        """A release from before the rewards read these is scored with the bundled ones."""
        return self.stored if "codings" in self.stored else guidelines_in([bundled("ontologies")])

    @cached_property
    def codings(self) -> CodingGuidelines:
        return CodingGuidelines(**self._guidelines["codings"])

    @cached_property
    def chapters(self) -> ChapterCodes:
        return ChapterCodes(**{k: dict(v) for k, v in self._guidelines["chapters"].items()})

    @cached_property
    def evidence(self) -> EvidenceGuidelines:
        return EvidenceGuidelines(**self._guidelines["evidence"])

    @cached_property
    def imaging(self) -> ImagingGuidelines:
        return ImagingGuidelines(**self._guidelines["imaging"])

    @cached_property
    def reference(self) -> ReferenceWords:
        return ReferenceWords(**self.stored["reference"])

    @cached_property
    def interpretations(self) -> dict[str, list[str]]:
        """A release from before the rewards read these is scored with the bundled ones."""
        if "interpretations" in self.stored:
            return dict(self.stored["interpretations"])
        return _interpretations(bundled("ontologies") / INTERPRETATIONS)

    @cached_property
    def cues(self) -> Cues:
        stored = self.stored
        negation = NegationCues(**stored["negation"])
        return Cues(
            expressions=stored["expressions"],
            negation=negation,
            units=stored["units"],
            equivalents=stored["equivalents"],
            paraphrases=stored["paraphrases"],
            is_stored=True,
        )

    @cached_property
    def reader(self) -> "MentionReader":
        from synthosp.nlp.reader import MentionReader

        return MentionReader(self.ontology, self.cues)
