"""Run the job, or start the UI, on the workspace's own Dagster instance."""

import os
import shutil
import signal
import sqlite3
import sys
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import NoReturn

import dagster as dg
from filelock import FileLock

from synthosp.defs.definitions import JOB, definitions
from synthosp.defs.failures import error_of
from synthosp.ingest.stage import question_files
from synthosp.schema.settings import Settings, workspace_of
from synthosp.support.errors import first_faults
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


@contextmanager
def _kept_open(home: Path, run_id: str) -> Iterator[None]:
    """Dagster connects to SQLite for each event, and the last connection to close rewrites the file."""
    with ExitStack() as stack:
        for name in ("index", run_id):
            idle = sqlite3.connect(home / "history" / "runs" / f"{name}.db")
            stack.enter_context(closing(idle)).execute("PRAGMA journal_mode=WAL").fetchall()
            idle.execute("PRAGMA schema_version").fetchall()
        yield


def run_build(settings: Settings) -> None:
    files = question_files(settings).values()
    folders = first_faults(sorted({str(each.parent) for each in files}), 3)
    announce(
        f"Reading {len(files):,} question file{'s' * (len(files) > 1)} in {', '.join(folders)}"
    )
    config = {
        "resources": {"settings": {"config": settings.model_dump()}},
        "loggers": {"console": {"config": {"log_level": "CRITICAL"}}},
    }
    job, run_id = definitions(settings).resolve_job_def(JOB), str(uuid.uuid4())
    with _instance(settings) as instance, _kept_open(Path(instance.root_directory), run_id):
        result = job.execute_in_process(config, instance, raise_on_error=False, run_id=run_id)
    if not result.success:
        raise error_of(result)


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
