"""Join the phrases that a comma or an "and" has cut apart, though they make one statement."""

from dataclasses import replace

from synthosp.extract.record.chunks import PHRASE, Chunk, has_article, is_long, span_of
from synthosp.extract.sections import RESULTS, Segment
from synthosp.nlp.cues import Cues

# After one of these, a list is of things and no longer of predicates.
_OPENS_LIST = ("has", "have", "shows", "with", "complaint", "examination")
_JOINING = (",", "and", "or", "and/or", "nor")
_VERBS = ("is", "have", "shows")


class PhraseJoiner:
    def __init__(self, cues: Cues) -> None:
        self._cues = cues
        self._describes = cues.compile(
            r"(?:(?:\w+ly|very|@position|@adjective) )*(?:@adjective|@position)"
        )
        self._ends_describing = cues.compile(r"(?<![\w-])(?:@adjective|@position)$")
        self._preposition = cues.compile(r" (?:an?|the|at|in|on|for|to|as|of|from|about|over) ")
        self._site = cues.compile("@one_site")

    def joined(self, segment: Segment, chunks: list[Chunk]) -> list[Chunk]:
        joined: list[Chunk] = []
        is_predicate = False
        for index, chunk in enumerate(chunks):
            at = len(joined) - 1
            while at >= 0 and joined[at].text in _JOINING:
                at -= 1
            first = joined[at] if at >= 0 and chunk.role == PHRASE else None
            is_subject = any(each.role in _VERBS for each in chunks[index + 1 : index + 2])
            if chunk.role == PHRASE and self._completes(segment, joined[-2:], chunk):
                chunk = span_of(segment, joined[-2], chunk)
                del joined[-2:]
            elif first and first.role == PHRASE and at < len(joined) - 1:
                is_listed = is_predicate and not has_article(segment, first)
                whole = span_of(segment, first, chunk)
                if not is_long(whole) and (
                    (not is_listed and self._waits_for_noun(segment, first, chunk))
                    or (not is_subject and self._trails(segment, first, chunk))
                ):
                    chunk = whole
                    del joined[at:]
                    chunk = self._with_adjectives(segment, joined, chunk)
            elif first and not is_subject and self._is_further_site(segment, first, chunk):
                # "Lesions on the trunk, including the groin" has one phrase and two sites.
                chunk = replace(chunk, role="site")
                del joined[at + (first.role == "site") :]
            if chunk.role == "is" or chunk.role in _OPENS_LIST:
                is_predicate = chunk.role == "is"
            joined.append(chunk)
        return joined

    def _with_adjectives(self, segment: Segment, joined: list[Chunk], phrase: Chunk) -> Chunk:
        """Take the rest of "9-cm, tender, firm mass" off the end of `joined`."""
        while [each.role for each in joined[-2:]] == [PHRASE, "joint"] and joined[-1].text == ",":
            whole, before = span_of(segment, joined[-2], phrase), joined[-3:-2]
            if is_long(whole) or any(each.role == "is" for each in before):
                break
            if not self._waits_for_noun(segment, joined[-2], phrase):
                break
            phrase = whole
            del joined[-2:]
        return phrase

    def _waits_for_noun(self, segment: Segment, first: Chunk, second: Chunk) -> bool:
        """Adjectives and sites share the noun after them: "chest and back pain"."""
        if " " not in second.text or has_article(segment, second):
            return False
        ending = [m.kind for m in segment.mentions if m.end == first.end]
        if self._describes.fullmatch(first.text):
            return all(kind in ("sign", "symptom", "imaging", "pathology") for kind in ending)
        is_spanned = any(m.start < first.end < second.start < m.end for m in segment.mentions)
        return (
            not ending
            and (is_spanned or not self._preposition.search(first.text))
            and bool(self._site.fullmatch(first.text) or self._ends_describing.search(first.text))
        )

    def _trails(self, segment: Segment, first: Chunk, second: Chunk) -> bool:
        """A word or two share what comes before them: "decreased sensation to touch and heat"."""
        if not self._is_unnamed(segment, second):
            return False
        if segment.section in RESULTS and self._cues["abnormal_result"].match(first.text):
            # "Elevated lipase and hepatic enzymes".
            return " " in first.text and not self._cues["says_result"].search(second.text)
        if second.text.count(" ") > 1:
            return False
        if self._cues["whole_word_finding"].search(second.text):
            return False
        if self._cues["finite_verb"].match(second.text):
            return False
        is_site = bool(self._site.fullmatch(second.text))
        if " " in first.text and self._cues["takes_objects"].match(first.text):
            return " " not in second.text
        if self._preposition.search(first.text):
            is_finding = " " in second.text and (
                segment.section != "physical_exam"
                or self._cues.compile(r"\b(?:@says_result|@says_symptom|@adjective)\b").search(
                    second.text
                )
            )
            return is_site or not (is_finding or has_article(segment, second))
        is_shared = " " in first.text and self._cues["shared_modifier"].match(first.text)
        return bool(is_shared) and " " not in second.text and not has_article(segment, second)

    def _completes(self, segment: Segment, before: list[Chunk], word: Chunk) -> bool:
        """One word after "with" is seldom a finding: "pain with exercise"."""
        return (
            [each.role for each in before] == [PHRASE, "with"]
            and before[1].text == "with"
            and " " not in word.text
            and self._is_unnamed(segment, word)
            and not self._cues["whole_word_finding"].search(word.text)
        )

    def _is_further_site(self, segment: Segment, before: Chunk, phrase: Chunk) -> bool:
        return (
            (before.role == "site" or before.text == "including")
            and bool(self._site.fullmatch(phrase.text))
            and self._is_unnamed(segment, phrase)
        )

    @staticmethod
    def _is_unnamed(segment: Segment, phrase: Chunk) -> bool:
        """No concept begins in it."""
        return not any(phrase.start <= each.start < phrase.end for each in segment.mentions)
