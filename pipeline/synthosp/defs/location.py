"""The code location that `synthosp ui` and `dagster dev` load."""

import os

from synthosp.defs.definitions import definitions
from synthosp.defs.running import DEFAULTS_VARIABLE
from synthosp.schema.settings import Settings, load_settings

_given = os.environ.get(DEFAULTS_VARIABLE)
defs = definitions(Settings.model_validate_json(_given) if _given else load_settings())
