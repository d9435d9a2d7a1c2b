"""Run the job, or start the UI, on the workspace's own Dagster instance."""

import os
import shutil
import signal
import sqlite3
import sys
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import NoReturn

import dagster as dg
from dagster._core.remote_origin import (
    RegisteredCodeLocationOrigin,
    RemoteJobOrigin,
    RemoteRepositoryOrigin,
)
from dagster._core.storage.event_log import SqliteEventLogStorage
from filelock import FileLock

from synthosp.defs.assets import JOB, definitions
from synthosp.release.previous import Previous
from synthosp.release.writing import check_replaceable
from synthosp.schema.settings import Settings
from synthosp.stages.inputs import question_files, workspace_of
from synthosp.support.errors import Paused, SynthospError, first_faults
from synthosp.support.shards import announce
from synthosp.support.workspace import bundled

DEFAULTS_VARIABLE = "SYNTHOSP_UI_DEFAULTS"
LOCATION = "synthosp.defs.location"


def _instance(settings: Settings) -> dg.DagsterInstance:
    home = workspace_of(settings).state / "dagster"
    home.mkdir(parents=True, exist_ok=True)
    # Two first builds at once would both create the databases.
    with FileLock(home / "setup.lock"):
        if not (home / "dagster.yaml").exists():
            shutil.copyfile(bundled("dagster.yaml"), home / "dagster.yaml")
        return dg.DagsterInstance.from_config(str(home))


def _record_origin(instance: dg.DagsterInstance) -> None:
    """Tie this instance's runs to the UI's code location, without which Re-execute fails there.

    `execute_in_process` has no argument for it. Dagster is pinned, and a test holds this.
    """
    repository = RemoteRepositoryOrigin(RegisteredCodeLocationOrigin(LOCATION), "__repository__")
    origin = RemoteJobOrigin(repository, JOB)
    instance.create_run_for_job = partial(instance.create_run_for_job, remote_job_origin=origin)  # type: ignore[method-assign]


@contextmanager
def _kept_open(instance: dg.DagsterInstance, run_id: str) -> Iterator[None]:
    """Dagster connects to SQLite for each event, and the last connection to close rewrites the file."""
    storage = instance.event_log_storage
    with ExitStack() as stack:
        if isinstance(storage, SqliteEventLogStorage):
            for shard in ("index", run_id):
                with storage.run_connection(shard):
                    idle = sqlite3.connect(storage.path_for_shard(shard))
                stack.enter_context(closing(idle)).execute("PRAGMA schema_version").fetchall()
        yield


def run_build(settings: Settings) -> None:
    files = question_files(settings).values()
    folders = first_faults(sorted({str(each.parent) for each in files}), 3)
    check_replaceable(Path(settings.out))
    if previous := Previous.of(settings):
        previous.check()
    announce(
        f"Reading {len(files):,} question file{'s' * (len(files) > 1)} in {', '.join(folders)}"
    )
    config = {
        "resources": {"settings": {"config": settings.model_dump()}},
        "loggers": {"console": {"config": {"log_level": "CRITICAL"}}},
    }
    with _instance(settings) as instance:
        _record_origin(instance)
        job = definitions(settings).resolve_job_def(JOB)
        run_id = str(uuid.uuid4())
        with _kept_open(instance, run_id):
            result = job.execute_in_process(config, instance, raise_on_error=False, run_id=run_id)
    if not result.success:
        raise _failure(result)


def _failure(result: dg.ExecuteInProcessResult) -> BaseException:
    failed = [each for each in result.get_asset_check_evaluations() if not each.passed]
    if failed:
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
    return RuntimeError(
        "\n".join(["the build failed", *(error.to_string() for error in errors[:1])])
    )


def start_ui(settings: Settings, port: int) -> NoReturn:
    """Become `dagster dev`: the webserver, and the daemon that runs what is launched from it."""
    with _instance(settings) as instance:
        home = instance.root_directory
    environment = {
        **os.environ,
        "DAGSTER_HOME": home,
        DEFAULTS_VARIABLE: settings.model_dump_json(),
    }
    arguments = ["dev", "-m", LOCATION, "--host", "127.0.0.1", "--port", str(port)]
    arguments += ["--log-level", "warning", "--code-server-log-level", "warning"]
    os.chdir(home)
    # Dagster stops its processes with SIGINT, which a shell's background job inherits as ignored.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Dagster urges `dg dev`, which would need one more package and a project file.
    python = [sys.executable, "-W", "ignore:Function `dev_command`"]
    os.execve(sys.executable, [*python, "-m", "dagster", *arguments], environment)
