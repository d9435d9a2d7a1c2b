"""Make each item of a sentence fit the grammar, at the least cost in words.

An item first loses the words around it, or joins its neighbour. If it still does not fit, only its
concepts are left, and a note prints their names.
"""

import re
from dataclasses import replace

from synthosp.extract.editing.grammar import ChartGrammar
from synthosp.extract.sections import Segment
from synthosp.nlp.cues import Cues
from synthosp.schema.chart import CONCLUSIONS
from synthosp.schema.items import NOUN_FORM, PREDICATE, STATEMENT, UNREAD, Item
from synthosp.terminology.ontology import Ontology

# These print no words of the question.
_UNWORDED = ("person", "encounter", UNREAD)
_DESCRIBED = ("symptom", "exam_finding", "study_finding", "condition")
_JOINT = re.compile(r",? (?:and |or )?")
# What follows one of these can go, and the phrase before it stays true.
_DETACHABLE = re.compile(",?[RBC]")


def words_of(item: Item) -> str:
    return f"{item.phrase} {tail_of(item)}".rstrip()


def tail_of(item: Item) -> str:
    tail = item.circumstance or item.detail or ""
    return "" if tail in item.phrase else tail


class Mender:
    def __init__(self, grammar: ChartGrammar, ontology: Ontology, cues: Cues) -> None:
        self._grammar, self._entries, self._cues = grammar, ontology.entries, cues

    def mended(self, items: list[Item], segment: Segment) -> list[Item]:
        """`items` are those of the segment, in order."""
        own = {each.item_id: each for each in items}
        worded = [e.item_id for e in items if e.form and e.value is None and not e.is_repeat]
        for item_id, next_id in zip(worded, [*worded[1:], ""], strict=False):
            item, following = self._trimmed(own[item_id], own, segment), own.get(next_id)
            if following and (joined := self._joined(item, following, segment)):
                own[next_id], item = joined, replace(item, is_repeat=True, parent_id=next_id)
            elif not self._grammar.is_whole(item, words_of(item)):
                time = self._cues.compile(r"\b(?!that )@time_phrase$").search(item.phrase)
                if time and following and not following.when:
                    own[next_id] = replace(following, when=time.group())
                _release(item, own, segment.start, segment.end)
                item = _as_concept(item, segment)
            own[item_id] = item
        _join_values(own)
        return [self._unless_scrap(self._with_witness(each, segment)) for each in own.values()]

    def _with_witness(self, item: Item, segment: Segment) -> Item:
        told = item.form == PREDICATE and self._cues.compile("@witness_speaks").match(segment.text)
        if not told or item.relation or item.start != segment.start + told.end():
            return item
        return replace(item, relation=told["woman"] or told["man"])

    def _trimmed(self, item: Item, own: dict[str, Item], segment: Segment) -> Item:
        grammar, tail = self._grammar, tail_of(item)
        if item.opener and grammar.is_scenery(item.opener):
            _release(item, own, segment.start, item.start)
            item = replace(item, opener=None)
        elif item.opener and not grammar.is_opener(item.opener):
            item = self._with_whole_clause(item, own, segment)
        if cut := grammar.lead_in(item):
            item = replace(item, start=item.start + cut, phrase=item.phrase[cut:])
        if unframed := self._unframed(item, segment):
            return unframed
        if tail and _DETACHABLE.match(grammar.shape(tail)) and grammar.is_whole(item, item.phrase):
            is_idle = grammar.shape(tail).lstrip(",")[0] == "B" and grammar.is_scenery(tail)
            if is_idle or not grammar.is_whole(item, words_of(item)):
                _release(item, own, item.end, segment.end)
                item = replace(item, detail=None, circumstance=None)
        return item

    def _unframed(self, item: Item, segment: Segment) -> Item | None:
        """Of "the examination is normal except for pallor", the pallor."""
        is_clause = item.form == STATEMENT and item.section == "physical_exam"
        words, start = words_of(item), item.start - segment.start
        frame = is_clause and self._cues.compile("@frames_finding ").match(words)
        if not frame or not segment.text.startswith(words, start):
            return None
        return replace(
            item,
            start=item.start + frame.end(),
            end=item.start + len(words),
            phrase=words[frame.end() :],
            topic=None,
            detail=None,
            circumstance=None,
        )

    def _with_whole_clause(self, item: Item, own: dict[str, Item], segment: Segment) -> Item:
        """What was taken for an opener has the clause's verb, so all since the item before stays."""
        ends = (
            each.end + len(words_of(each)) - len(each.phrase)
            for each in own.values()
            if each.end <= item.start and not each.is_repeat
        )
        words = segment.text[
            max(ends, default=segment.start) - segment.start : item.end - segment.start
        ]
        words = self._cues.compile("^[ ,;]*(?:(?:and|but) )?(?:@patient_word )?").sub("", words)
        form = STATEMENT if self._grammar.shape(words)[:1] in ("D", "P") else PREDICATE
        if len(words) <= len(item.phrase):
            return replace(item, opener=None)
        return replace(
            item, start=item.end - len(words), phrase=words, form=form, opener=None, topic=None
        )

    def _joined(self, item: Item, following: Item, segment: Segment) -> Item | None:
        """The next item, with the adjectives that were cut from it."""
        first, end, start = (e - segment.start for e in (item.start, item.end, following.start))
        is_next = _JOINT.fullmatch(segment.text, end, start) and following.form == NOUN_FORM
        is_alike = (item.assertion, item.section) == (following.assertion, following.section)
        if not (is_next and is_alike and self._grammar.awaits_noun(item, segment.text[end:start])):
            return None
        is_described = re.match("[JEA].", self._grammar.shape(following.phrase))
        if not is_described or item.kind not in _DESCRIBED:
            return None
        return replace(
            following, start=item.start, phrase=segment.text[first:start] + following.phrase
        )

    def _unless_scrap(self, item: Item) -> Item:
        """A concept outside any phrase needs a name of its own, or words that are one."""
        if item.form or item.is_repeat or item.value is not None or item.kind in _UNWORDED:
            return item
        if item.kind in ("study", "event") or (item.section in CONCLUSIONS and not item.is_key):
            return item
        entry = self._entries.get(item.concept_id or "")
        is_named = entry and not getattr(entry, "derived", False) and " or " not in entry.name
        words = entry.name if entry and is_named else item.phrase
        is_bare = self._cues.compile("@needs_more").fullmatch(words)
        is_fit = not is_bare and (is_named or self._grammar.is_name(words))
        return item if is_fit else replace(item, kind=UNREAD)


def _join_values(own: dict[str, Item]) -> None:
    """A complaint and its measurement share their words: "a fever of 39°C"."""
    values = [each for each in own.values() if each.value is not None and not each.is_repeat]
    for item in [e for e in own.values() if e.kind == "symptom" and not (e.form or e.is_repeat)]:
        value = next((e for e in values if item.start <= e.start < item.end <= e.end), None)
        if value and item.section == value.section == "hpi":
            own[value.item_id] = replace(value, is_repeat=True, parent_id=item.item_id)
            own[item.item_id] = replace(
                item,
                form=NOUN_FORM,
                end=value.end,
                phrase=item.phrase[: value.start - item.start] + value.phrase,
                when=value.when or item.when,
            )


def _release(holder: Item, own: dict[str, Item], start: int, end: int) -> None:
    """The concepts among words that are no longer printed stand alone."""
    for each in own.values():
        if each.is_repeat and each.parent_id == holder.item_id and start <= each.start < end:
            own[each.item_id] = replace(each, is_repeat=False, parent_id=holder.parent_id)


def _as_concept(item: Item, segment: Segment) -> Item:
    """Only the words of its concept; without one, it is unread."""
    mention = next((e for e in segment.mentions if e.mention_id in item.mention_ids[:1]), None)
    bare = replace(item, form=None, opener=None, detail=None, circumstance=None, list_id=None)
    if not mention:
        return replace(bare, kind=UNREAD, parent_id=None)
    return replace(bare, start=mention.start, end=mention.end, phrase=mention.text)
