"""Find the submission in a model's reply."""

import json
import re
from typing import Any

from synthosp.benchmark.tasks.scores import MalformedError
from synthosp.llm.replies import THINKING

# Characters after the thinking, and objects that begin but are not JSON.
LONGEST_REPLY, MOST_BROKEN = 1_000_000, 1000
_OPENING = re.compile(r'\{\s*"')
# What stands before an object that is a value or a list's entry.
_NESTED = re.compile(r'(?:"\s*:|\[|\}\s*,)\s*\Z')
_LOOK_BACK = 80
_DECODER = json.JSONDecoder(strict=False)


def submission_in(reply: str) -> dict[str, Any]:
    """The last whole JSON object after the model's thinking. Raises MalformedError if there is none.

    The choice never looks at a label, so a reply with several answers earns what its last one does.
    """
    text = THINKING.sub("", reply)
    if len(text) > LONGEST_REPLY:
        raise MalformedError(f"the reply is longer than {LONGEST_REPLY:,} characters")
    found: dict[str, Any] | None = {} if "{}" in text else None
    position = broken = broken_until = 0
    while opening := _OPENING.search(text, position):
        start = opening.start()
        try:
            value, position = _DECODER.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            position, broken = start + 1, broken + 1
            broken_until = max(broken_until, getattr(error, "pos", len(text)))
            if broken > MOST_BROKEN:
                raise MalformedError("the reply is full of broken JSON") from None
            continue
        # A piece of an answer that was cut off is no answer.
        if start >= broken_until or not _NESTED.search(text, max(0, start - _LOOK_BACK), start):
            found = value
    if found is None:
        raise MalformedError("the reply has no JSON object")
    return found
