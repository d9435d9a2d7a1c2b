"""Say which extra to install when an adapter's package is missing."""

from collections.abc import Iterator
from contextlib import contextmanager

from synthosp.support.errors import SynthospError


class MissingExtraError(SynthospError, ImportError):
    """An ImportError too, which is what a caller that probes for an adapter catches."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise MissingExtraError(
            f"This needs synthosp's `{extra}` extra ({error}). "
            f"In synthosp's checkout, run: pip install '.[{extra}]'"
        ) from error
