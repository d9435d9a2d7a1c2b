"""Turn board questions into a synthetic hospital. These names are the whole public interface."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from synthosp.support.errors import SynthospError

if TYPE_CHECKING:
    from synthosp.benchmark.adapters.reward import RewardFunction
    from synthosp.benchmark.environment.episodes import Env
    from synthosp.release.reading import Release, open_release

__all__ = ["Env", "Release", "RewardFunction", "SynthospError", "open_release"]
_HOMES = {"Env": "benchmark.environment.episodes", "RewardFunction": "benchmark.adapters.reward"}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that the command starts without pyarrow.
    if name in __all__:
        home = _HOMES.get(name, "release.reading")
        return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
