"""Run the job, or start the UI, on the workspace's own Dagster instance."""

import os
import signal
import sys
import uuid
from pathlib import Path
from typing import NoReturn

from synthosp.defs.definitions import JOB, definitions
from synthosp.defs.failures import error_of
from synthosp.defs.history import open_history, recording
from synthosp.defs.launchpad import CONFIG_VARIABLE, FOLDER_VARIABLE
from synthosp.ingest.stage import question_files
from synthosp.schema.settings import Settings, workspace_of
from synthosp.support.errors import first_faults
from synthosp.support.shards import announce

LOCATION = "synthosp.defs.location"


def run_build(settings: Settings) -> None:
    files = question_files(settings).values()
    folders = first_faults(sorted({str(each.parent) for each in files}), 3)
    if files:
        plural = "s" * (len(files) > 1)
        announce(f"Reading {len(files):,} question file{plural} in {', '.join(folders)}")
    config = {
        "resources": {"settings": {"config": settings.model_dump()}},
        "loggers": {"console": {"config": {"log_level": "CRITICAL"}}},
    }
    job, run_id = definitions(settings).resolve_job_def(JOB), str(uuid.uuid4())
    with open_history(workspace_of(settings)) as instance, recording(instance, run_id):
        result = job.execute_in_process(config, instance, raise_on_error=False, run_id=run_id)
    if not result.success:
        raise error_of(result)


def start_ui(settings: Settings, config: Path | None, port: int) -> NoReturn:
    """Become `dagster dev`: the webserver, and the daemon that runs what is launched from it."""
    with open_history(workspace_of(settings)) as instance:
        home = instance.root_directory
    environment = {
        **os.environ,
        "DAGSTER_HOME": home,
        FOLDER_VARIABLE: str(Path.cwd()),
        CONFIG_VARIABLE: str(config.resolve()) if config else "",
    }
    arguments = ["dev", "-m", LOCATION, "--host", "127.0.0.1", "--port", str(port)]
    arguments += ["--log-level", "warning", "--code-server-log-level", "warning"]
    os.chdir(home)
    # Dagster stops its processes with SIGINT, which a shell's background job inherits as ignored.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Dagster urges `dg dev`, which would need one more package and a project file.
    python = [sys.executable, "-W", "ignore:Function `dev_command`"]
    os.execve(sys.executable, [*python, "-m", "dagster", *arguments], environment)
