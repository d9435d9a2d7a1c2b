"""The one error type that users see."""


class SynthospError(Exception):
    """A fault in the user's input or set-up. Its message names the file, place and cause."""


class Paused(SynthospError):
    """The work stopped where the user asked it to, as in a dry run. The message is its result."""


def first_faults(faults: list[str], most: int) -> list[str]:
    """The first few, and a line that counts the rest."""
    more = len(faults) - most
    return faults[:most] + ([f"... and {more} more"] if more > 0 else [])
