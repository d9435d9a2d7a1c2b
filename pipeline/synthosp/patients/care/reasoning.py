"""The line of a source visit's assessment that says why the diagnosis is made."""

from synthosp.patients.care.episode import Episode
from synthosp.patients.care.presentation import STRENGTHS
from synthosp.patients.care.words import listed, short
from synthosp.schema.record import ChartItem
from synthosp.terminology.words import word_keys

FINDINGS = ("symptom", "exam_finding", "result", "study_finding", "event")
MOST_CITED = 4


def write_reasoning(episode: Episode) -> None:
    """Cite the findings that speak most for the diagnosis, in the order of the note."""
    patient, clinical = episode.patient, episode.clinical
    findings = [
        each
        for each in patient.now
        if each.kind in FINDINGS and each.section != "plan" and _is_fit_to_cite(episode, each)
    ]
    cited: list[ChartItem] = []
    is_decisive = False
    for strength in STRENGTHS:
        typical = patient.naming(clinical.inherited(episode.story.diagnosis, strength), findings)
        # What was found counts for more than what was told, and a narrow finding than a broad one.
        for item in sorted(
            typical,
            key=lambda e: (
                not e.is_key,
                not patient.is_examined(e),
                -len(clinical.lineage(_id(e))),
            ),
        ):
            if not any(_says_the_same(episode, item, each) for each in cited):
                cited.append(item)
                is_shown = strength != STRENGTHS[-1] and item.kind == "study_finding"
                is_decisive |= is_shown or strength == STRENGTHS[0]
    # A routine visit or a normal pregnancy needs no argument.
    if (len(cited) > 1 or is_decisive) and not episode.story.code.startswith("Z"):
        best = [each for each in findings if each in cited[:MOST_CITED]]
        principal = episode.principal
        sentence = episode.say(
            "reason_suspected" if principal.assertion == "possible" else "reason",
            findings=listed(episode.name(_id(each)) for each in best),
            # A coded name goes on with the site and the side.
            diagnosis=short(principal.phrase).removeprefix("suspected "),
        )
        episode.write(
            episode.visit,
            "reasoning",
            sentence,
            "reasoning",
            under=principal,
            cites=best,
            concept_id=episode.story.diagnosis,
            assertion=principal.assertion,
        )


def _id(item: ChartItem) -> str:
    return item.meaning_id or item.concept_id or ""


def _is_fit_to_cite(episode: Episode, item: ChartItem) -> bool:
    """Not the diagnosis itself, nor a finding whose name says more than the note does."""
    concept_id, safety = _id(item), episode.patient.safety
    if not concept_id or concept_id in safety.no_reason or episode.type_of(concept_id) == "drug":
        return False
    name = episode.name(concept_id)
    words, own = set(word_keys(name)), set(word_keys(episode.principal.phrase))
    told = " ".join(filter(None, (item.phrase, item.topic, item.course, item.severity)))
    return not (
        episode.clinical.are_kin(concept_id, episode.story.diagnosis)
        or words <= own
        or own <= words
        or "or" in words
        or "," in name
        or any(each in name.split() and each not in told.lower() for each in safety.qualifiers)
    )


def _says_the_same(episode: Episode, first: ChartItem, second: ChartItem) -> bool:
    """Whether one is a kind of the other, is named much like it, or is read from the same words."""
    one, other = (word_keys(episode.name(_id(each))) for each in (first, second))
    return (
        episode.clinical.are_kin(_id(first), _id(second))
        or set(one) <= set(other)
        or set(other) <= set(one)
        or (one[-1] == other[-1] and "result" not in (first.kind, second.kind))
        or (first.start, first.end) == (second.start, second.end)
    )
