"""Keep a bug that one question or one patient triggers from stopping the whole build."""

import re
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from synthosp.support.errors import SynthospError

Item = TypeVar("Item")
Result = TypeVar("Result")
# A build fails if internal errors cost it more than this share of its records, and more than
# this number of them, which is one large patient.
MOST_FAILED_SHARE = 0.01
FEW_FAILED = 6
LONGEST_MESSAGE = 200
_PACKAGE = Path(__file__).parents[1]


@dataclass(frozen=True)
class InternalError:
    """What stands in for the result of an item whose work raised an unexpected error."""

    cause: str

    @classmethod
    def of(cls, error: Exception) -> "InternalError":
        """Raises the error again if it is deliberate, or is the machine's and not the item's."""
        if isinstance(error, SynthospError | OSError | MemoryError | ImportError):
            raise error
        # The cause goes into the release, so it holds no path or address of this machine.
        message = re.sub(r" at 0x[0-9a-f]+", "", " ".join(str(error).split()))[:LONGEST_MESSAGE]
        places = [
            f" (in {path.relative_to(_PACKAGE).as_posix()}, line {frame.lineno})"
            for frame in traceback.extract_tb(error.__traceback__)
            if (path := Path(frame.filename)).is_relative_to(_PACKAGE)
        ]
        return cls(f"{type(error).__name__}: {message}{''.join(places[-1:])}")


def contained(work: Callable[[Item], Result]) -> Callable[[Item], Result | InternalError]:
    """The same work, but an unexpected error is its result."""

    def attempt(item: Item) -> Result | InternalError:
        try:
            return work(item)
        except Exception as error:
            return InternalError.of(error)

    return attempt


def are_too_many(failed: int, records: int) -> bool:
    return failed > max(FEW_FAILED, MOST_FAILED_SHARE * records)
