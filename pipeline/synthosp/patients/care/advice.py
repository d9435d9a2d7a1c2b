"""Write a plan's stock sentences, leaving out those that do not fit the patient."""

import re

from synthosp.patients.care.episode import FASTS, Episode
from synthosp.patients.care.waiting import waiting_lines
from synthosp.patients.care.words import listed
from synthosp.schema.chart import Visit
from synthosp.schema.record import ChartItem
from synthosp.terminology.words import split_words, word_keys

_STARTS = re.compile(r"\b(?:start|begin)\b", re.IGNORECASE)
_FEEDS = re.compile(r"\b(?:diet|meals|early feeding)\b", re.IGNORECASE)
# No such order is given for a diagnosis that is only suspected.
_GIVES_UP = re.compile(r"\b(?:comfort|palliati\w+|hospice)\b", re.IGNORECASE)
_LIST_BREAK = re.compile(r",? or |, ")
_CHANGES = re.compile(r"\bwors|^(?:an? )?new\b")
_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z])")


def advise(episode: Episode, visit: Visit, sentence: str, under: ChartItem) -> None:
    is_idle = was_tried(episode, sentence) or _lacks_its_drug(episode, visit, sentence, under)
    if _is_for_patient(episode, sentence) and not is_idle:
        episode.advise(visit, sentence, under)


def support(episode: Episode, sentence: str, under: ChartItem, *, is_alert: bool) -> None:
    """An order in hospital. An alert does not repeat what the plan has already said."""
    is_early = episode.progress.proof and _GIVES_UP.search(sentence)
    if not (
        is_early or (is_alert and is_said(episode, sentence)) or _breaks_fast(episode, sentence)
    ):
        advise(episode, episode.visit, sentence, under)


def is_said(episode: Episode, sentence: str, *, besides: tuple[str, ...] = ()) -> bool:
    """Whether the source visit's plan, or one of `besides`, already deals with its topic."""
    topics = (each.split("|") for each in episode.patient.safety.topics)
    wordings = [e for topic in topics if any(e in sentence.lower() for e in topic) for e in topic]
    lines = [
        each.phrase
        for each in episode.record.items_of(episode.visit)
        if each.section == "plan" and each.kind in ("advice", "medication")
    ]
    return any(words in each.lower() for each in (*lines, *besides) for words in wordings)


def _lacks_its_drug(episode: Episode, visit: Visit, sentence: str, under: ChartItem) -> bool:
    """Whether it tells how to take a drug that is still waiting, or that the plan does not give."""
    about = episode.patient.safety.about_the_drug
    wanted = next((about[words] for words in about if words in sentence.lower()), None)
    if wanted is None:
        return False
    drugs = [
        each.concept_id or ""
        for each in episode.record.items_of(visit)
        if each.kind == "medication" and each.status not in ("stop", "hold")
        if wanted or each.problem_id == under.item_id
    ]
    if wanted:
        return not any(episode.library.is_among(each, wanted) for each in drugs)
    return not drugs or bool(waiting_lines(episode, visit))


def give_stock_advice(episode: Episode) -> None:
    """A pack's own sentences, where nothing about this patient departs from the usual care."""
    story, entry = episode.story, episode.hospital.ontology.diagnoses[episode.story.diagnosis]
    is_chosen = any(map(episode.is_treatment, story.answer))
    is_usual = story.plan in ("default", "known") or (
        story.plan == "answer" and (episode.is_admitted or not is_chosen)
    )
    is_safe = not story.is_pregnant or entry.pregnancy or not (entry.drugs or episode.is_cancer)
    for sentence in _SENTENCE_END.split(entry.plan) if is_usual and is_safe else ():
        is_early = _STARTS.search(sentence) and (story.plan == "known" or episode.progress.proof)
        if not is_early and not _breaks_fast(episode, sentence):
            advise(episode, episode.visit, sentence, episode.principal)


def warn(episode: Episode, visit: Visit, under: ChartItem) -> None:
    """The signs for which to return. One that the patient already has counts if it worsens."""
    signs, key = episode.plan.return_for, "return_if_worse"
    parts = _LIST_BREAK.split(signs or "")
    if (kept := [each for each in parts if _is_for_patient(episode, each)]) != parts:
        signs = listed(kept, "or") if kept else None
    if signs:
        named = episode.hospital.ontology.lexicon.find(signs, split_words(signs))
        is_present = episode.patient.naming((e.concept_id for e in named), episode.patient.now)
        is_source = visit.encounter_id == episode.visit.encounter_id
        key = "emergency_for" if episode.course_rules.says("emergency", signs) else "return_for"
        if is_present and is_source and not _CHANGES.search(signs):
            key += "_worse"
    episode.advise(visit, episode.say(key, visit, signs=signs), under)


def _is_for_patient(episode: Episode, sentence: str) -> bool:
    patient, words = episode.patient, sentence.lower()
    chosen = episode.clinical.closure(episode.story.answer)
    return all(
        each.age[0] <= patient.age < each.age[1]
        and not patient.has(each.unless)
        and chosen.isdisjoint(each.unless)
        and not (each.before and patient.is_done(each.before))
        for each in patient.safety.audiences
        if any(e in words and re.search(rf"\b{re.escape(e)}", words) for e in each.words)
    )


def was_tried(episode: Episode, sentence: str) -> bool:
    """Whether it advises a measure that the question says did not help."""
    tried = (
        e.partition(":")[2] for e in episode.clinical.related(episode.story.question_id, "failed")
    )
    keys = set(word_keys(sentence))
    return any(words and set(words.split()) <= keys for words in tried)


def _breaks_fast(episode: Episode, sentence: str) -> bool:
    """Whether it orders food for a patient whom another order keeps fasting."""
    return bool(_FEEDS.search(sentence)) and FASTS not in sentence.lower() and episode.is_fasting
