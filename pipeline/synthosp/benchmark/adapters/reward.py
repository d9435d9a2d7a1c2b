"""A reward function in the shape that TRL's trainers call. It needs no package of theirs."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

from synthosp.release.reading import Release, as_release
from synthosp.support.errors import SynthospError

Completion = str | Sequence[Mapping[str, Any]]


class RewardFunction:
    """Scores each completion against the instance in its row's `gt_id` column."""

    def __init__(self, release: Release | str | PathLike[str]) -> None:
        self._release = as_release(release)
        # Trainers log a reward under this name.
        self.__name__ = "synthosp"

    def __call__(
        self,
        prompts: Any = None,
        completions: Sequence[Completion] = (),
        *,
        gt_id: Sequence[int | None] | None = None,
        **other_columns: Any,
    ) -> list[float | None]:
        """A row whose `gt_id` is None, from a dataset that is mixed in, gets None."""
        if gt_id is None or len(gt_id) != len(completions):
            raise SynthospError(
                "The reward needs `completions`, and a `gt_id` for each. Keep the dataset's gt_id "
                "column: in TRL, leave remove_unused_columns off."
            )
        return [
            None if key is None else self._release.score(key, _reply_of(completion)).reward
            for key, completion in zip(gt_id, completions, strict=True)
        ]


def _reply_of(completion: Completion) -> str:
    """Of a conversation, the text of the assistant's last message."""
    if isinstance(completion, str):
        return completion
    said = [each.get("content") for each in completion if each.get("role") in ("assistant", None)]
    content = (said[-1] if said else None) or ""
    if isinstance(content, str):
        return content
    return "".join(part.get("text", "") for part in content if part.get("type") == "text")
