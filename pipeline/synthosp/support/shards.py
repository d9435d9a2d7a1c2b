"""Run a pure function over many items, in batches called shards.

The shards run in this process, on local worker processes, or on a Dask cluster.
"""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from tqdm import tqdm

from synthosp.support.cluster import on_cluster
from synthosp.support.errors import SynthospError

Item = TypeVar("Item")
Result = TypeVar("Result")
Shard = TypeVar("Shard")
SHARD_SIZE = 50
# A patient is many times the work of a question.
PATIENTS_A_SHARD = 10
# A fork starts at once, and has what its parent has loaded. Elsewhere a worker takes seconds.
CAN_FORK = sys.platform == "linux"
SHARDS_A_WORKER = 1 if CAN_FORK else 16
FEWEST_FORKED = 500
THREADS = 2

_work: Callable[[Any], Any]
_shards: Sequence[Any]


@dataclass(frozen=True)
class Pool:
    """Where shards run."""

    workers: int = 1
    scheduler: str | None = None


def announce(step: str) -> None:
    print(step, file=sys.stderr, flush=True)


def progress(label: str, total: int) -> "tqdm[Any]":
    interval = 0.2 if sys.stderr.isatty() else 10
    return tqdm(desc=f"  {label}", total=total, mininterval=interval, ncols=80, unit="")


def collect_garbage_rarely() -> None:
    """A build holds millions of small live objects, and the default collector keeps visiting them."""
    gc.set_threshold(200_000, 20, 100)
    # Or the interpreter visits them all again on its way out.
    atexit.register(gc.freeze)


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)


def _start_worker(make_work: Callable[[], Callable[[Any], Any]], shards: Sequence[Any]) -> None:
    global _work, _shards
    collect_garbage_rarely()
    # Ctrl+C is the parent's to report, and a killed build must not leave its workers behind.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_end_with, args=(parent.pid,), daemon=True).start()
    _work, _shards = make_work(), shards


def _run_shard(index: int) -> Any:
    return _work(_shards[index])


def batched(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _item_by_item(
    make_work: Callable[[], Callable[[Item], Result]],
) -> Callable[[Sequence[Item]], list[Result]]:
    work = make_work()
    return lambda shard: [work(item) for item in shard]


def map_shards(
    make_work: Callable[[], Callable[[Item], Result]],
    items: Sequence[Item],
    *,
    label: str,
    pool: Pool,
) -> list[Result]:
    """As `run_shards`, for work that takes one item at a time."""
    shards = batched(items, SHARD_SIZE)
    done = run_shards(partial(_item_by_item, make_work), shards, size=len, label=label, pool=pool)
    return [result for shard in done for result in shard]


def run_shards(
    make_work: Callable[[], Callable[[Shard], Result]],
    shards: Sequence[Shard],
    *,
    size: Callable[[Shard], int],
    label: str,
    pool: Pool,
) -> list[Result]:
    """Each shard's result, in order. `make_work` runs once a process and must pickle.

    `size` counts a shard's items, for the progress bar.
    """
    return list(finished_shards(make_work, shards, size=size, label=label, pool=pool))


def finished_shards(
    make_work: Callable[[], Callable[[Shard], Result]],
    shards: Sequence[Shard],
    *,
    size: Callable[[Shard], int],
    label: str,
    pool: Pool,
) -> Generator[Result, None, None]:
    """As `run_shards`, but each result as soon as those before it are there."""
    if not shards:
        return
    workers = min(pool.workers, len(shards) // SHARDS_A_WORKER)
    with ExitStack() as stack:
        bar = stack.enter_context(progress(label, sum(map(size, shards))))
        finished: Iterable[Result]
        if pool.scheduler:
            finished = stack.enter_context(closing(on_cluster(pool.scheduler, make_work, shards)))
        elif workers > 1:
            made = make_work() if CAN_FORK else None
            processes = _processes(workers, (lambda: made) if made else make_work, shards)
            finished = stack.enter_context(processes).map(_run_shard, range(len(shards)))
        else:
            finished = map(make_work(), shards)
        for shard, result in zip(shards, finished, strict=True):
            bar.update(size(shard))
            yield result


@contextmanager
def _processes(
    workers: int, make_work: Callable[[], Any], shards: Sequence[Any]
) -> Iterator[ProcessPoolExecutor]:
    context = multiprocessing.get_context("fork" if CAN_FORK else "spawn")
    processes = ProcessPoolExecutor(workers, context, _start_worker, (make_work, shards))
    # What is inherited is no garbage, and a visit from either side would copy its pages.
    gc.freeze()
    try:
        yield processes
    except BrokenProcessPool as error:
        raise SynthospError(
            "a worker process died, perhaps because memory ran out; try --workers 1"
        ) from error
    finally:
        processes.shutdown(cancel_futures=True)
        gc.unfreeze()


def on_own_cores(work: Callable[[Item], Result], items: Sequence[Item], pool: Pool) -> list[Result]:
    """For a quick look at each of many items, which is worth a fork but not a journey to a cluster."""
    if not CAN_FORK or pool.workers < 2 or len(items) < FEWEST_FORKED:
        return list(map(work, items))
    with _processes(pool.workers, lambda: work, items) as processes:
        return list(processes.map(_run_shard, range(len(items)), chunksize=SHARD_SIZE))


def in_threads(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """For work that is mostly Arrow's or a hash function's, which leave the interpreter free."""
    with ThreadPoolExecutor(THREADS) as threads:
        return list(threads.map(work, items))


@contextmanager
def meanwhile(job: Callable[[], Result], pool: Pool) -> Iterator[Callable[[], Result]]:
    """Start the job on a second core, if there is one to fork to. What is yielded waits for it."""
    if not CAN_FORK or pool.workers < 2:
        yield job
        return
    with _processes(1, lambda: lambda _: job(), [None]) as process:
        started = process.submit(_run_shard, 0)
        yield started.result
