"""Tell whether something is past or current.

It is past if it predates this illness or is over. A drug that is still taken, and a habit that
goes on, are current however long ago they began.
"""

import re
from functools import cached_property

from synthosp.nlp.sentence import Sentence

_COMPLAINTS = ("symptom", "sign")
# These happen at one time, so a date of days ago is enough to set them apart from today's.
_EVENTS = ("vital", "lab", "diagnosis", "procedure")
_MEASURED = ("vital", "lab")
_SAME_PHRASE = re.compile(r" (?:(?!and |with |but )[\w'-]+ ){0,3}")


class Timing:
    def __init__(self, sentence: Sentence, before: "Timing | None") -> None:
        """`before` is that of the sentence before, whose date this one may go on from."""
        self._sentence, self._before = sentence, before

    @cached_property
    def _clause_starts(self) -> list[int]:
        sentence = self._sentence
        turns = [*sentence.all("present_again"), *sentence.all("present_verb")]
        # "Two years ago, she presented with" is still about two years ago.
        dated = sentence.at(r"(?:[\w-]+ ){0,5}?(?:@past_anywhere|@weeks_ago)\b", sentence.start)
        starts = (m.start() for m in turns if not (dated and sentence.at(r"@visited\b", m.start())))
        return sorted({sentence.start, *starts, sentence.end})

    def _clause(self, at: int) -> tuple[int, int]:
        starts = self._clause_starts
        return (
            max((edge for edge in starts if edge <= at), default=starts[0]),
            min((edge for edge in starts if edge > at), default=starts[-1]),
        )

    @cached_property
    def _goes_on_from_past(self) -> bool:
        """Whether it is a row under a dated heading, or tells more of an earlier episode."""
        sentence, before = self._sentence, self._before
        if not before:
            return False
        earlier = before._sentence
        if sentence.text[earlier.end : sentence.start] == "\n" and not sentence.text.endswith(
            (".", ":"), 0, sentence.end
        ):
            is_heading = sentence.text.endswith(":", 0, earlier.end)
            if earlier.all("present_again") or sentence.all("present_again"):
                return False
            return before._ends_in_past("lab") if is_heading else before._goes_on_from_past
        if not sentence.at(r"@told_as_past\b", sentence.start) or sentence.all("own_time"):
            return False
        return before._ends_in_past("symptom")

    def _ends_in_past(self, kind: str) -> bool:
        sentence = self._sentence
        first, last = self._clause(sentence.end - 1)
        dates = ["past_anywhere", *["recent_past"] * (kind == "lab")]
        if any(sentence.within(name, first, last) for name in dates):
            return first == sentence.start and not self._is_ongoing(first, last)
        return first == sentence.start and self._goes_on_from_past

    def _is_ongoing(self, first: int, last: int) -> bool:
        return any(self._sentence.within(name, first, last) for name in ("onset", "still_going"))

    def is_past(self, start: int, end: int, kind: str, *, is_lasting: bool) -> bool:
        sentence = self._sentence
        first, last = self._clause(start)

        def has(name: str) -> bool:
            # The date in "her last period was 4 months ago" is the finding, not its time.
            dates = sentence.within(name, first, last)
            return any(
                (kind in _MEASURED or not start < date.start() < end)
                and not sentence.within("another_episode", end, date.start())
                for date in dates
            )

        # "Her BMI is now 20."
        if kind in _MEASURED and sentence.within("present_again", start + 1, end):
            return False
        if self._is_past_by_wording(start, end, kind):
            return True
        is_remote = has("past_anywhere") or (first == sentence.start and self._goes_on_from_past)
        if kind == "drug":
            is_dated = is_remote or has("weeks_ago")
            return self._is_drug_over(start, end, is_dated=is_dated, is_lasting=is_lasting)
        if kind == "social" and (said := self._is_habit_over(start, end)) is not None:
            return said
        if self._is_history(first, start, end, kind):
            return True
        if kind in ("diagnosis", "procedure") and sentence.within("long_after", first, start):
            return True
        if kind in _EVENTS:
            return is_remote or (has("recent_past") and not (kind == "diagnosis" and has("onset")))
        if kind in _COMPLAINTS:
            if self._has_ended(first, end):
                return True
            is_episode = has("weeks_ago") and sentence.within("had_episode", first, start)
            if sentence.within("has_now", first, start):
                return False
            return bool(is_remote or is_episode) and not self._is_ongoing(first, last)
        # Some findings hold their date: "a sore throat 2 weeks ago".
        if sentence.within("weeks_ago", start, end) and sentence.within("had_episode", first, end):
            return True
        return is_remote and not (kind == "social" and has("onset"))

    def _is_past_by_wording(self, start: int, end: int, kind: str) -> bool:
        """With no date: "her last HbA1c", "has had two abortions", "his father died"."""
        sentence = self._sentence
        if kind in _MEASURED:
            return sentence.is_just_before("earlier_result", start)
        if kind in ("diagnosis", "procedure"):
            return sentence.follows("counted_before", start) and not sentence.all("just_now")
        return bool(sentence.within("once_so", start, end)) or any(
            each.start() <= start < each.end() for each in sentence.all("others_death")
        )

    def _is_history(self, first: int, start: int, end: int, kind: str) -> bool:
        sentence = self._sentence
        cues = sentence.within("past_before", first, start)
        if not cues or kind not in (*_COMPLAINTS, "history"):
            return bool(cues)
        cue = cues[-1]
        if any(each.end() == cue.end() for each in sentence.all("denied_history")):
            return False
        if kind == "history":
            return True
        # "Prior" and "known" describe one noun, where "a history of" opens a list.
        if sentence.at(r"@past_adjective\b", cue.start()):
            return bool(_SAME_PHRASE.fullmatch(sentence.text, cue.end(), start))
        # "Presents with a history of cough for 3 days" is this illness.
        is_complaint = sentence.at(r"@complains_of (?:[\w-]+ ){0,3}history", first)
        return not (is_complaint or sentence.within("lasts_until_now", end, self._clause(start)[1]))

    def _has_ended(self, first: int, end: int) -> bool:
        """Whether the sentence says that an episode is over: "a cold, which resolved"."""
        sentence = self._sentence
        if sentence.within("recovered_from", first, end):
            return True
        ended = sentence.within("ended", end, sentence.end)
        return bool(ended) and not sentence.all("comes_and_goes")

    def _is_habit_over(self, start: int, end: int) -> bool | None:
        """None if the sentence does not say."""
        sentence = self._sentence
        if sentence.at(r"(?:(?!\b@another_habit\b)[^;])*?\b@quit_it", end):
            return True
        nearest = self._nearest(start + 1, "gave_up", "still_does")
        return None if nearest is None else nearest == "gave_up"

    def _is_drug_over(self, start: int, end: int, *, is_dated: bool, is_lasting: bool) -> bool:
        """`is_lasting` says that the drug is usually taken for good."""
        sentence = self._sentence
        if sentence.at(r"(?: [\w-]+){0,4}?,? @drug_stopped_after\b", end):
            return True
        nearest = self._nearest(start, "drug_stopped", "drug_taken", "drug_begun", "drug_was_given")
        if not nearest and sentence.at(r"(?: [\w-]+){0,2}? @drug_begun_after\b", end):
            nearest = "drug_begun"
        if nearest in ("drug_stopped", "drug_taken"):
            return nearest == "drug_stopped"
        first, last = self._clause(start)
        is_history = bool(sentence.within("past_before", first, start))
        if nearest == "drug_was_given":
            return is_dated or (is_history and not sentence.all("recent_past"))
        if nearest == "drug_begun" or self._is_ongoing(first, last):
            return not is_lasting and is_dated and not sentence.all("onset")
        return is_dated or is_history

    def _nearest(self, at: int, *names: str) -> str | None:
        """Which of the cues comes last before the place. Of two that end together, the longer."""
        sentence = self._sentence
        before = [
            (each.end(), -each.start(), name)
            for name in names
            for each in sentence.within(name, sentence.start, at)
        ]
        return max(before)[2] if before else None
