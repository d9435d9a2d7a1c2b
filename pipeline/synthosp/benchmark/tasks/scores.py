"""The result of scoring one submission, and the checks that every task makes of one."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

MODES = ("strict", "reference")
Truth = dict[str, Any]
# The reference's name for a specialty summary's reward, by the label's `involvement`.
SPECIALTY_METRICS = {"involved": ("conditioned_f1",), "absent": ("abstention_accuracy",)}
# No honest answer has longer words than this on average, or more pieces a word.
LONGEST_WORD, MOST_PIECES = 15, 1.25


@dataclass(frozen=True)
class Score:
    reward: float
    metrics: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def refused(cls, reason: str) -> "Score":
        """A submission that cannot be read earns nothing, and never raises."""
        return cls(reward=0.0, metrics={"malformed": True, "reason": reason})

    def reported(self, names: Iterable[str], figures: Iterable[str], version: int) -> "Score":
        """With the keys that the reference's clients read: the reward by its `names`, and `n_scored`."""
        is_read = not self.metrics.get("malformed")
        # Whole numbers, which the tables of results do not average: they count a refusal themselves.
        keys = (
            dict.fromkeys(names, self.reward) if is_read else dict.fromkeys((*names, *figures), 0)
        )
        return replace(
            self,
            metrics=self.metrics | keys | {"n_scored": int(is_read), "reward_version": version},
        )


class MalformedError(ValueError):
    """Its message is the reason that the submission earns nothing."""


def harmonic_mean(first: float, second: float) -> float:
    return 2 * first * second / (first + second) if first + second else 0.0


def is_over(text: str, words: int) -> bool:
    """Words are what white space divides, unless they were run together to dodge the count."""
    return (
        len(text) > LONGEST_WORD * words
        or len(text.split()) > words
        or len(re.findall(r"[^\W\d_]{3,}", text)) > MOST_PIECES * words
    )


def text_field(prediction: dict[str, Any], name: str, most_words: int) -> str:
    text = prediction.get(name) or ""
    if not isinstance(text, str):
        raise MalformedError(f"`{name}` is not text")
    if is_over(text, most_words):
        raise MalformedError(f"`{name}` is over the limit of {most_words} words")
    return text
