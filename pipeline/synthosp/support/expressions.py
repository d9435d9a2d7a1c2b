"""Check regular expressions once, however many processes read them."""

import re
from collections.abc import Sequence

from synthosp.support.precompiled import precompiled


def first_bad(expressions: Sequence[str]) -> tuple[int, str] | None:
    """The place of the first that does not compile, and why."""

    def find() -> tuple[int, str] | None:
        for place, expression in enumerate(expressions):
            try:
                re.compile(expression)
            except re.error as error:
                return place, str(error)
        return None

    return precompiled("expressions", lambda: expressions, find)
