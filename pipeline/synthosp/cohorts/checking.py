"""What `synthosp presentations` prints, for those who write presentations."""

from collections import Counter
from collections.abc import Iterator

from synthosp.cohorts.drawing import draw_person
from synthosp.cohorts.sampler import Attempt, Sampler
from synthosp.support.errors import SynthospError
from synthosp.support.ids import seeded
from synthosp.terminology.ontology import Ontology

TRIALS = 12
# A build draws again where a rival fits better, so a part of the draws may fail.
FEWEST_TOLD_APART = 6
_RARITIES = ("common", "uncommon", "rare")


def attempts(sampler: Sampler, concept_id: str, count: int) -> Iterator[Attempt]:
    for number in range(count):
        chance = seeded("trial", concept_id, number)
        person = draw_person(sampler.library[concept_id], chance)
        yield sampler.attempt(concept_id, "", *person, chance)


def fault_in(sampler: Sampler, concept_id: str) -> str | None:
    try:
        tried = list(attempts(sampler, concept_id, TRIALS))
    except SynthospError as error:
        return str(error)
    rivals = Counter(each.rival for each in tried if each.rival)
    if TRIALS - rivals.total() >= FEWEST_TOLD_APART:
        return None
    seen = {
        e
        for each in tried
        for name in each.evidence.present
        for e in sampler.ontology.lineage(name)
    }
    typical = sampler.ontology.diagnoses[concept_id].findings
    unused = [e for e in (*typical.pathognomonic, *typical.highly_suggestive) if e not in seen]
    cause = f"too little evidence: {rivals.total()} of {TRIALS} cases fit "
    cause += " or ".join(name for name, _ in rivals.most_common(2)) + " better"
    cause += f"; no case had {', '.join(unused)}" if unused else ""
    return sampler.library.file_of(concept_id).fault((concept_id,), cause)


def case_text(attempt: Attempt) -> str:
    """Each item with the concepts that its words were linked to."""
    sample, record = attempt.sample, attempt.record
    sections, start = dict[str, list[str]](), 0
    for line in record.text.splitlines():
        own = [each for each in record.items if start <= each.start < start + len(line)]
        linked = " ".join(
            filter(None, (e.concept_id if e.value is None else e.meaning_id for e in own))
        )
        told = line.removesuffix(".") + (f" {{{linked}}}" if linked else "")
        sections.setdefault(own[0].section, []).append(told)
        start += len(line) + 1
    verdict = f", fits {attempt.rival} better" if attempt.rival else ""
    lines = (f"  {name}: {'; '.join(told)}" for name, told in sections.items())
    return "\n".join([f"{sample.profile.concept_id} ({sample.setting}{verdict})", *lines])


def pack_summaries(ontology: Ontology, concept_ids: list[str]) -> Iterator[str]:
    """What the packs know of each diagnosis, the commonest first."""

    def names(ids: tuple[str, ...]) -> str:
        entries = [(each, ontology.entries[each]) for each in ids]
        return ", ".join(
            e.name if e.name.lower().replace(" ", "_") == key else f"{e.name} = {key}"
            for key, e in entries
        )

    diagnoses = ontology.diagnoses
    for concept_id in sorted(concept_ids, key=lambda e: (_RARITIES.index(diagnoses[e].rarity), e)):
        entry = diagnoses[concept_id]
        ages = entry.age and f"ages {entry.age[0]:g}-{entry.age[1]:g} only"
        facts = [entry.rarity, entry.icd10cm, entry.course, entry.disposition, entry.sex, ages]
        facts += [entry.pregnancy, "nonspecific" if entry.nonspecific else None]
        yield f"{concept_id}: {', '.join(filter(None, facts))}"
        lists = [("is_a", entry.is_a), ("requires", entry.requires), *entry.findings]
        yield from (f"  {name}: {names(ids)}" for name, ids in lists if ids)
