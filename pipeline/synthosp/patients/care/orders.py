"""Write the tests and bedside procedures of a plan, none of them twice."""

import re

from synthosp.patients.care.episode import Episode
from synthosp.patients.care.operations import is_operation
from synthosp.patients.care.words import is_same_test
from synthosp.schema.care import Line
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem

# Words by which two orders for the same test may differ.
_FILLER = re.compile(
    r"\b(?:emergency|serial|repeat|daily|today|now|serum|plasma|levels?|test(?:s|ing)?|every \d hours)\b"
)
_SCREEN = " before the first dose"


def in_plan(episode: Episode, visit: Visit, concept_id: str) -> bool:
    """Whether the note's plan has this test or procedure, or one that answers the same question."""
    name, clinical = episode.name(concept_id), episode.clinical
    groups = episode.patient.safety.same_tests
    names = next((e for e in groups if any(_has_words(name, words) for words in e)), ())
    is_known = concept_id in clinical.graph
    return any(
        (
            each.kind in ("order", "procedure")
            and (
                any(_has_words(each.phrase, words) for words in (name, _core(name), *names))
                or is_same_test(each.phrase, name)
            )
        )
        or (is_known and each.concept_id and clinical.are_kin(concept_id, each.concept_id))
        for each in episode.record.items
        if each.encounter_id == visit.encounter_id and each.section == "plan"
    )


def _core(name: str) -> str:
    return " ".join(_FILLER.sub("", name).split()) or name


def _has_words(phrase: str, words: str) -> bool:
    """Whether an order names that test: "daily calcium" does, and "urine calcium" does not."""
    text, wanted = phrase.lower(), words.lower()
    if wanted not in text:
        return False
    before = r"(?:^|\b(?:and|with|daily|serial|repeat|emergency|serum|plasma) )"
    named = rf"{before}{re.escape(wanted)}(?!\w| receptor| antibod)"
    return bool(re.search(named, text))


def order_test(episode: Episode, visit: Visit, test: str, under: ChartItem) -> None:
    if not in_plan(episode, visit, test):
        concept_id = test if test in episode.hospital.ontology.entries else None
        episode.write(
            visit, "order", episode.name(test), "order", under=under, concept_id=concept_id
        )


def order_tests(episode: Episode, visit: Visit, lines: tuple[Line, ...], under: ChartItem) -> None:
    patient, is_first = episode.patient, visit.encounter_id == episode.visit.encounter_id
    for line in filter(patient.applies, lines):
        # A screen before a drug is done once, however late the drug starts.
        screens = [e.removesuffix(_SCREEN) for e in line.options if e.endswith(_SCREEN)]
        tests = [*screens, *line.options * is_first]
        if any(patient.is_done(e) or in_plan(episode, episode.visit, e) for e in tests):
            continue
        if test := next((e for e in line.options if not _is_unsafe(episode, e)), None):
            if line.result and _is_done_in_office(episode, test):
                sentence = episode.say("done_today", test=episode.name(test), shows=line.result)
                episode.advise(visit, sentence, under)
            else:
                order_test(episode, visit, test, under)


def _is_done_in_office(episode: Episode, test: str) -> bool:
    """A screen's usual answer does not hold for a patient who is already known to be at risk."""
    is_at_risk = episode.is_admitted or any(each.is_psychiatric for each in episode.problems[1:])
    return not is_at_risk and episode.course_rules.says("in_office", episode.name(test))


def _is_unsafe(episode: Episode, test: str) -> bool:
    patient, name = episode.patient, episode.name(test)
    if any(
        patient.has(bars) for words, bars in patient.safety.unsafe_tests.items() if words in name
    ):
        return True
    return episode.story.is_pregnant and (
        episode.library.is_among(test, episode.rules.not_in_pregnancy) or "CT" in test.split()
    )


def arrange(episode: Episode, concept_id: str, under: ChartItem) -> None:
    """A bedside procedure or a course of therapy."""
    visit = episode.visit
    if in_plan(episode, visit, concept_id) or concept_id in episode.story.receives:
        return
    is_bedside = episode.library.is_among(concept_id, episode.rules.bedside)
    status = "done" if is_bedside and not episode.is_admitted else "planned"
    name = episode.name(concept_id)
    is_urgent = is_bedside and episode.place == "ed" and episode.progress.level == "icu"
    episode.write(
        visit,
        "procedure",
        name,
        "procedure",
        under=under,
        concept_id=concept_id,
        status=status,
        when=episode.say("at_once") if is_urgent else None,
    )
    if episode.is_admitted and (is_bedside or not is_operation(episode, concept_id)):
        episode.progress.bedside.append(concept_id)
