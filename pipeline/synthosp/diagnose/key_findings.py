"""Mark the few findings that a handoff must include."""

from synthosp.diagnose.candidates import Candidate, ClueIndex
from synthosp.extract.sections import BACKGROUND, STEM, Segment
from synthosp.schema.chart import CONCLUSIONS
from synthosp.schema.provenance import Mention

MOST_KEY_FINDINGS = 8
LEAST_IMPORTANCE = 0.3
_ABNORMAL_KINDS = ("symptom", "sign", "lab", "imaging", "pathology", "study")


def key_findings(segments: list[Segment], diagnosis: Candidate, index: ClueIndex) -> list[Mention]:
    """One mention a finding, most important first."""
    best: dict[str, tuple[float, Mention]] = {}
    for position, segment in enumerate(segments):
        for mention in segment.mentions if segment.section not in (STEM, *CONCLUSIONS) else ():
            finding = mention.meaning_id or mention.concept_id
            is_own = mention.assertion == "present" and mention.subject in ("patient", "fetus")
            if not is_own or (mention.result and not mention.meaning_id):
                continue
            if (
                index.ontology.entries[finding].kind == "procedure"
                and finding not in diagnosis.clues
            ):
                continue
            importance = 0.0
            if clue := diagnosis.clues.get(finding):
                importance += 0.3 + clue.weight
            if mention.kind in _ABNORMAL_KINDS and segment.section not in BACKGROUND:
                importance += 0.1 + 0.5 * index.rarity.get(finding, 0.5) + 0.5 * (position == 0)
            if mention.kind == "diagnosis" and mention.time == "current":
                importance += 1.5 if finding == diagnosis.concept_id else 0.5
            elif finding == diagnosis.concept_id:
                importance += 1.0
            if importance > best.get(finding, (LEAST_IMPORTANCE,))[0]:
                best[finding] = importance, mention
    chosen: list[Mention] = []
    for _, mention in sorted(best.values(), key=lambda each: (-each[0], each[1].start)):
        if not any(mention.start < other.end and other.start < mention.end for other in chosen):
            chosen.append(mention)
    return chosen[:MOST_KEY_FINDINGS]
