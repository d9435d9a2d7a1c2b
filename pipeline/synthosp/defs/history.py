"""The workspace's Dagster instance, which holds the history of its runs.

No release depends on that history, so nothing that goes wrong with it may stop a build.
"""

import itertools
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import dagster as dg
import yaml
from filelock import FileLock, Timeout

from synthosp.support.errors import SynthospError
from synthosp.support.shards import announce
from synthosp.support.workspace import Workspace, bundled

# A run that has not yet taken its lock after this many seconds never will.
TIME_TO_START = 300
_UNFINISHED = [dg.DagsterRunStatus[name] for name in ("STARTING", "STARTED", "CANCELING")]
_DATABASES = ("history/runs.db", "history/runs/index.db", "schedules/schedules.db")
# By run. The system frees a lock when its process ends, however it ends.
_held: dict[str, FileLock] = {}


def open_history(workspace: Workspace) -> dg.DagsterInstance:
    home = workspace.state / "dagster"
    home.mkdir(parents=True, exist_ok=True)
    # Two first builds at once would both create the databases.
    with FileLock(home / "setup.lock"):
        if not (config := home / "dagster.yaml").exists():
            shutil.copyfile(bundled("dagster.yaml"), config)
        if any(_is_damaged(home / name) for name in _DATABASES):
            _set_history_aside(home)
        try:
            instance = dg.DagsterInstance.from_config(str(home))
        except (dg.DagsterError, yaml.YAMLError, UnicodeDecodeError) as error:
            cause = str(error).strip().partition("\n")[0]
            raise SynthospError(
                f"{config}: {cause}\nDelete the file to get the default."
            ) from error
        fail_abandoned_runs(instance)
    return instance


def _is_damaged(database: Path) -> bool:
    if not database.exists():
        return False
    try:
        with closing(sqlite3.connect(database)) as connection:
            return connection.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]
    except sqlite3.DatabaseError as error:
        return not error.sqlite_errorname.startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))


def _set_history_aside(home: Path) -> None:
    names = (home / f"damaged-{number}" for number in itertools.count(1))
    (aside := next(each for each in names if not each.exists())).mkdir()
    for name in ("history", "schedules"):
        if (home / name).exists():
            (home / name).rename(aside / name)
    announce(f"Dagster's history of runs was damaged. It is now in {aside}, and a new one begins.")


def _lock_file(instance: dg.DagsterInstance, run_id: str) -> Path:
    return Path(instance.root_directory) / "running" / f"{run_id}.lock"


def _events_file(instance: dg.DagsterInstance, name: str) -> Path:
    return Path(instance.root_directory) / "history" / "runs" / f"{name}.db"


def mark_running(instance: dg.DagsterInstance, run_id: str) -> None:
    """Show that the run is alive for as long as this process is."""
    if not instance.is_ephemeral and run_id not in _held:
        (path := _lock_file(instance, run_id)).parent.mkdir(exist_ok=True)
        _held[run_id] = FileLock(path)
        _held[run_id].acquire()


@contextmanager
def recording(instance: dg.DagsterInstance, run_id: str) -> Iterator[None]:
    """Around a run in this process."""
    mark_running(instance, run_id)
    with ExitStack() as stack:
        stack.callback(lambda: _held.pop(run_id).release())
        # Dagster connects for each event, and the last connection to close rewrites the file.
        for name in ("index", run_id):
            with suppress(sqlite3.OperationalError):
                idle = stack.enter_context(closing(sqlite3.connect(_events_file(instance, name))))
                idle.executescript("PRAGMA journal_mode=WAL; PRAGMA schema_version")
        yield


def fail_abandoned_runs(instance: dg.DagsterInstance) -> int:
    """Mark as failed each run whose process has gone, since it would block the queue for good."""
    records = instance.get_run_records(dg.RunsFilter(statuses=_UNFINISHED))
    abandoned = [each.dagster_run for each in records if _is_abandoned(instance, each)]
    for run in abandoned:
        if _is_damaged(events := _events_file(instance, run.run_id)):
            events.rename(events.with_suffix(".damaged"))
        instance.report_run_failed(run, "The build was killed, or its terminal was closed.")
    for path in _lock_file(instance, "").parent.glob("*.lock"):
        if (ended := instance.get_run_by_id(path.stem)) and ended.is_finished:
            with suppress(OSError):
                path.unlink()
    return len(abandoned)


def _is_abandoned(instance: dg.DagsterInstance, record: dg.RunRecord) -> bool:
    run_id = record.dagster_run.run_id
    if (path := _lock_file(instance, run_id)).exists():
        try:
            with FileLock(path, blocking=False):
                pass
        except Timeout:
            return False
    elif time.time() - record.update_timestamp.timestamp() < TIME_TO_START:
        return False
    # It may have ended well since the records were read.
    run = instance.get_run_by_id(run_id)
    return bool(run and not run.is_finished)


@dg.sensor(default_status=dg.DefaultSensorStatus.RUNNING, minimum_interval_seconds=30)
def abandoned_runs(context: dg.SensorEvaluationContext) -> dg.SkipReason:
    """Marks a build that was killed as failed, so that the next one in the queue can start."""
    return dg.SkipReason(
        f"Abandoned runs marked as failed: {fail_abandoned_runs(context.instance)}"
    )
