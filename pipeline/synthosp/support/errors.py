"""The one error type that users see."""


class SynthospError(Exception):
    """A fault in the user's input or set-up. Its message names the file, place and cause."""
