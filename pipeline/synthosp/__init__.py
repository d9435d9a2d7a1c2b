"""Turn board questions into a synthetic hospital. These names are the whole public interface."""

from typing import TYPE_CHECKING, Any

from synthosp.support.errors import SynthospError

if TYPE_CHECKING:
    from synthosp.release.reading import Release, open_release

__all__ = ["Release", "SynthospError", "open_release"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that the command starts without pyarrow.
    if name in __all__:
        from synthosp.release import reading

        return getattr(reading, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
