"""Name a source visit's finding again, in the words that its note has for it."""

import re

from synthosp.patients.care.episode import Episode
from synthosp.patients.care.words import head_noun
from synthosp.schema.items import NOUN_FORM, PREDICATE
from synthosp.schema.record import ChartItem
from synthosp.support.titles import article_for

# A longer phrase makes a list hard to follow, and would repeat a run of the question's words.
MOST_WORDS = 7
MOST_IN_AN_EVENT = 12
_PAST = re.compile(r"(?:was|fell|hit|took|ate|drank|[a-z]+ed) \w+ \w")
_SIZE = re.compile(r"^[\d.]+ [cm]m (?:area of )?| of [\d.]+ [cm]m\b")
_ADJECTIVE_COMMA = re.compile(r"^((?:an? )?[\w-]+(?:[^s,]|[su]s)),(?= (?!and|or))")
_DETAIL = re.compile(
    r"(?<! and)(?<! or)(?<! [cm]m)(?<!consistent)(?<!compatible) "
    r"(?:(?:consistent |compatible )?with|that|in|on|at|over|along|below|above) "
)
_UNFIT = re.compile(r"""[,;:("“]|\b(?:his|her|he|she|him|they|their|it|its|this|these|no|not)\b""")
_DETERMINED = re.compile(r"(?:an?|the|one|some|\d+) ")


def holder(episode: Episode, item: ChartItem) -> ChartItem:
    """The item whose phrase holds this one's words, as "new apical murmur" does "new murmur"."""
    if not item.is_repeat:
        return item
    return next((e for e in episode.patient.items if e.item_id == item.parent_id), item)


def own_words(episode: Episode, item: ChartItem) -> str | None:
    """A short noun phrase for the finding, or None if only a sentence can tell it."""
    name = episode.name(item.meaning_id or item.concept_id or "")
    if item.value is not None:
        return name
    whole = holder(episode, item)
    if (whole.form, whole.kind) == (PREDICATE, "symptom"):
        # "Has relatives with a cough" holds the name of a finding, and is not that finding.
        return None
    phrase = _SIZE.sub("", whole.phrase)
    if not phrase.startswith(f"{episode.name(whole.concept_id or '')},"):
        phrase = _ADJECTIVE_COMMA.sub(r"\1", phrase)
    is_noun = whole.form == NOUN_FORM and whole.is_affirmed and _stands_alone(phrase, whole)
    is_noun = is_noun and not _is_capitalized(phrase, name)
    said = set(re.findall(r"\w+", f"{whole.topic} {whole.phrase} {whole.site}".lower()))
    is_quoted = said.issuperset(re.findall(r"\w{3,}", name.lower())) and " or " not in name
    beginnings = [phrase[: each.start()] for each in _DETAIL.finditer(phrase)][::-1]
    choices = [phrase] * is_noun + [name] * is_quoted + beginnings * is_noun
    fit = (e for e in choices if len(e.split()) <= MOST_WORDS and not _UNFIT.search(e))
    return next((_with_article(episode, each) for each in fit), None)


def study_of(episode: Episode, item: ChartItem) -> str | None:
    """The name of the study that showed a finding."""
    parent_id = holder(episode, item).parent_id if item.kind == "study_finding" else None
    study = next((e for e in episode.patient.items if parent_id and e.item_id == parent_id), None)
    is_named = study and study.kind == "study" and study.concept_id
    return episode.name(study.concept_id or "") if study and is_named else None


def own_predicate(episode: Episode, item: ChartItem) -> str | None:
    """What befell the patient, if "he" or "she" can go before the note's own words for it."""
    whole = holder(episode, item)
    is_own = whole.form == PREDICATE and whole.is_affirmed and not (whole.topic or whole.relation)
    is_past = _PAST.match(whole.phrase) and len(whole.phrase.split()) <= MOST_IN_AN_EVENT
    return whole.phrase if is_own and is_past else None


def _stands_alone(phrase: str, item: ChartItem) -> bool:
    """Not "dull ache" if another column has its place, nor "axillary" if a neighbour has its noun."""
    length = len(_DETERMINED.sub("", phrase).split())
    is_placed_apart = item.detail or (item.site and item.site.split()[-1][:4] not in phrase)
    return not (
        (length <= 2 and is_placed_apart)
        or (length == 1 and item.topic)
        or (item.list_id and phrase.endswith(("al", "ar", "ary", "ic")))
    )


def _is_capitalized(phrase: str, name: str) -> bool:
    """Whether it opened a sentence. An eponym has its capital in the concept's name too."""
    first = phrase.partition(" ")[0]
    return first[:1].isupper() and first[1:2].islower() and first not in name


def _with_article(episode: Episode, phrase: str) -> str:
    if head_noun(phrase) not in episode.course_rules.countable or _DETERMINED.match(phrase):
        return phrase
    return f"{article_for(phrase)} {phrase}"
