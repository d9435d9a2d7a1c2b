"""The code location that `synthosp ui` and `dagster dev` load. Each run loads it anew."""

import os
from pathlib import Path

from synthosp.defs.definitions import definitions
from synthosp.defs.launchpad import CONFIG_VARIABLE, FOLDER_VARIABLE, launchpad_defaults

_folder, _config = os.environ.get(FOLDER_VARIABLE, "."), os.environ.get(CONFIG_VARIABLE)
defs = definitions(launchpad_defaults(Path(_folder).resolve(), Path(_config) if _config else None))
