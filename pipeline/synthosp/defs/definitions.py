"""The assets, their resources and the job that builds a release."""

import warnings

import dagster as dg

from synthosp.defs import assets
from synthosp.defs.history import abandoned_runs
from synthosp.defs.resources import resources
from synthosp.schema.settings import Settings

JOB = "build_release"
_DESCRIPTION = (
    "Build a release from board questions. To repeat a run that `synthosp build` started, "
    "type `+name:release` in its step search, then choose Re-execute."
)


def definitions(defaults: Settings) -> dg.Definitions:
    """`defaults` are what the launchpad starts from."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*(CodeReference|code_references)", dg.BetaWarning)
        linked = dg.with_source_code_references(dg.load_assets_from_modules([assets]))
    return dg.Definitions(
        assets=linked,
        jobs=[dg.define_asset_job(JOB, description=_DESCRIPTION)],
        sensors=[abandoned_runs],
        resources=resources(defaults),
        # The multiprocess executor would add seconds to every asset.
        executor=dg.in_process_executor,
    )
