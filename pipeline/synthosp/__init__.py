"""Turn board questions into a synthetic hospital. These names are the whole public interface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from synthosp.support.errors import SynthospError

if TYPE_CHECKING:
    from synthosp.benchmark.environment.episodes import Env
    from synthosp.release.reading import Release, open_release

__all__ = ["Env", "Release", "SynthospError", "open_release"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that the command starts without pyarrow.
    if name in __all__:
        home = "benchmark.environment.episodes" if name == "Env" else "release.reading"
        return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
