"""Carry a fault of the user's input through Dagster as its message alone, with no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

import dagster as dg

from synthosp.support.errors import Paused, SynthospError


class Pause(dg.Failure):
    """The run stopped where its settings asked it to."""


@contextmanager
def plain_failures() -> Iterator[None]:
    try:
        yield
    except Paused as error:
        raise Pause(str(error), allow_retries=False) from None
    except SynthospError as error:
        raise dg.Failure(str(error), allow_retries=False) from None
    except OSError as error:
        raise dg.Failure(f"{error.filename or 'the build'}: {error.strerror or error}") from None


def error_of(result: dg.ExecuteInProcessResult) -> BaseException:
    """What the command should raise for a run that failed."""
    if failed := [each for each in result.get_asset_check_evaluations() if not each.passed]:
        lines = (
            f"the check {e.check_name} of {e.asset_key.to_user_string()} failed:\n{e.description}"
            for e in failed
        )
        return SynthospError("\n".join(lines))
    errors = [
        error
        for event in result.all_events
        if (error := getattr(event.event_specific_data, "error", None))
    ]
    for error in errors:
        for each in filter(None, (error, error.cause)):
            if kind := {"Failure": SynthospError, "Pause": Paused}.get(each.cls_name or ""):
                return kind(each.message.partition(": ")[2].strip())
            if each.cls_name in ("DagsterExecutionInterruptedError", "KeyboardInterrupt"):
                return KeyboardInterrupt()
    return RuntimeError("\n".join(["the build failed", *(e.to_string() for e in errors[:1])]))
