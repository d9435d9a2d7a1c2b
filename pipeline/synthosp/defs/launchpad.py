"""The launchpad's defaults: the workspace's settings, with the arguments of its last build.

So "Materialize all" repeats the last `synthosp build`.
"""

from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, JsonValue, ValidationError

from synthosp.schema.settings import CONFIG_FILE, Settings, load_settings, workspace_of
from synthosp.support.errors import SynthospError
from synthosp.support.files import write_text
from synthosp.support.shards import announce

# How `synthosp ui` tells the code location where it was started, and with which --config.
FOLDER_VARIABLE, CONFIG_VARIABLE = "SYNTHOSP_UI_FOLDER", "SYNTHOSP_UI_CONFIG"
_LAST_BUILD = "last-build.json"
# These ask for something once. A click in the UI should not do it again.
_ONE_OFF = {"fresh", "dry_run", "llm_export"}


class _LastBuild(BaseModel):
    config: Path | None
    arguments: dict[str, JsonValue]


def remember_build(settings: Settings, config: Path | None, given: set[str]) -> None:
    """`given` names the settings that came from the command line."""
    last = _LastBuild(
        config=config and config.resolve(), arguments=settings.model_dump(include=given - _ONE_OFF)
    )
    write_text(workspace_of(settings).state / _LAST_BUILD, last.model_dump_json(indent=1))


def launchpad_defaults(folder: Path, config: Path | None = None) -> Settings:
    """A last build that used another settings file than the one asked for is ignored."""
    settings = load_settings(config, folder)
    with suppress(FileNotFoundError):
        path = workspace_of(settings).state / _LAST_BUILD
        try:
            last = _LastBuild.model_validate_json(path.read_bytes())
            if not config or config.resolve() == (last.config or folder / CONFIG_FILE):
                return load_settings(last.config, folder, **last.arguments)
        except (ValidationError, SynthospError):
            announce(f"The arguments in {path} no longer apply, so the launchpad leaves them out.")
    return settings
