"""The line of a source visit's assessment that says why the diagnosis is made."""

from synthosp.patients.care.citing import holder, own_words, study_of
from synthosp.patients.care.episode import Episode
from synthosp.patients.care.presentation import STRENGTHS
from synthosp.patients.care.words import head_noun, listed, short
from synthosp.schema.record import ChartItem
from synthosp.terminology.words import word_keys

FINDINGS = ("symptom", "exam_finding", "result", "study_finding", "event")
MOST_CITED = 4


def write_reasoning(episode: Episode) -> None:
    """Cite the findings that speak most for the diagnosis, in the order of the note."""
    patient, clinical = episode.patient, episode.clinical
    words = {
        each.item_id: said
        for each in patient.now
        if each.kind in FINDINGS and each.section != "plan" and _is_fit_to_cite(episode, each)
        if (said := own_words(episode, each)) and not _is_the_diagnosis(episode, said)
    }
    findings = [each for each in patient.now if each.item_id in words]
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
            if not any(_says_the_same(episode, item, each, words) for each in cited):
                cited.append(item)
                is_decisive |= strength != STRENGTHS[-1] and item.kind == "study_finding"
    # What the examination describes is not cited in the patient's words too.
    if any(each.kind == "exam_finding" for each in cited):
        cited = [each for each in cited if not _is_seen(episode, each, words[each.item_id])]
    # A routine visit or a normal pregnancy needs no argument.
    if (len(cited) > 1 or is_decisive) and not episode.story.code.startswith("Z"):
        best = [each for each in findings if each in cited[:MOST_CITED]]
        # The last finding of each study says where it was seen.
        for study, last in {study_of(episode, each): each for each in best}.items():
            if study and " on " not in (said := words[last.item_id]) and study not in said:
                words[last.item_id] = episode.say("seen_on", finding=said, study=study)
        if biopsy := _uncited_biopsy(episode, best):
            words[biopsy.item_id] = episode.say("study_findings", test=episode.name(_id(biopsy)))
            best.append(biopsy)
        principal = episode.principal
        sentence = episode.say(
            "reason_suspected" if principal.assertion == "possible" else "reason",
            findings=listed(words[each.item_id] for each in best),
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


def _uncited_biopsy(episode: Episode, cited: list[ChartItem]) -> ChartItem | None:
    """A cancer rests on its tissue, even if the report is too long to quote."""
    if not episode.is_cancer or any(each.section == "pathology" for each in cited):
        return None
    now = [each for each in episode.patient.now if each.section == "pathology"]
    reported = {each.parent_id for each in now if each.kind == "study_finding"}
    return next((e for e in now if e.kind == "study" and _id(e) and e.item_id in reported), None)


def _id(item: ChartItem) -> str:
    return item.meaning_id or item.concept_id or ""


def _is_fit_to_cite(episode: Episode, item: ChartItem) -> bool:
    concept_id = _id(item)
    return bool(concept_id) and not (
        concept_id in episode.patient.safety.no_reason
        or episode.type_of(concept_id) == "drug"
        or episode.clinical.are_kin(concept_id, episode.story.diagnosis)
        or _is_the_diagnosis(episode, episode.name(concept_id))
    )


def _is_the_diagnosis(episode: Episode, finding: str) -> bool:
    words, own = set(word_keys(finding)), set(word_keys(episode.principal.phrase))
    return words <= own or own <= words


def _is_seen(episode: Episode, item: ChartItem, words: str) -> bool:
    return item.kind == "symptom" and episode.course_rules.says("visible", head_noun(words))


def _says_the_same(
    episode: Episode, first: ChartItem, second: ChartItem, words: dict[str, str]
) -> bool:
    """Whether one is a kind of the other, is named much like it, or is read from the same words."""
    one, other = (word_keys(episode.name(_id(each))) for each in (first, second))
    nouns = {head_noun(words[each.item_id]) for each in (first, second)}
    is_alike = one[-1] == other[-1] or len(nouns) == 1
    return (
        episode.clinical.are_kin(_id(first), _id(second))
        or set(one) <= set(other)
        or set(other) <= set(one)
        or (is_alike and "result" not in (first.kind, second.kind))
        or (first.start, first.end) == (second.start, second.end)
        or holder(episode, first) is holder(episode, second)
    )
