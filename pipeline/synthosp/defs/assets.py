"""One asset a stage, with the stage's checks as blocking asset checks, and the job of them all."""

from collections.abc import Iterator
from typing import Any

import dagster as dg

from synthosp.defs.metadata import describe
from synthosp.defs.resources import parquet_tables, plain_failures, settings_resource, stage_cache
from synthosp.schema.settings import Settings
from synthosp.schema.tables import Tables
from synthosp.stages.flow import STAGES, Stage
from synthosp.support.shards import announce, collect_garbage_rarely

JOB = "build_release"
MOST_FAULTS_SHOWN = 10


def _asset(stage: Stage) -> dg.AssetsDefinition:
    @dg.asset(
        name=stage.name,
        group_name=stage.group,
        description=stage.description,
        kinds={"python", "parquet"},
        ins={name: dg.AssetIn() for name in stage.reads},
        required_resource_keys={"cache"},
        check_specs=[
            dg.AssetCheckSpec(name, asset=stage.name, description=description, blocking=True)
            for name, description in stage.checks.items()
        ],
    )
    def asset(context: dg.AssetExecutionContext, **inputs: Tables) -> Iterator[Any]:
        announce(f"[{STAGES.index(stage) + 1}/{len(STAGES)}] {stage.name}")
        collect_garbage_rarely()
        with plain_failures():
            made, checked = context.resources.cache.run(stage, inputs)
        if getattr(made, "is_reused", False):
            announce("  unchanged")
        yield dg.Output(made, metadata=describe(made))
        for name, faults in checked.items():
            shown = "\n".join(faults[:MOST_FAULTS_SHOWN]) or None
            yield dg.AssetCheckResult(
                check_name=name,
                passed=not faults,
                description=shown,
                metadata={"faults": len(faults)},
            )

    return asset


def definitions(defaults: Settings) -> dg.Definitions:
    """In process: the multiprocess executor would add seconds to every asset."""
    job = dg.define_asset_job(JOB, description="Build a release from board questions.")
    return dg.Definitions(
        assets=[_asset(stage) for stage in STAGES],
        jobs=[job],
        resources={
            "settings": settings_resource(defaults),
            "cache": stage_cache,
            "io_manager": parquet_tables,
        },
        executor=dg.in_process_executor,
    )
