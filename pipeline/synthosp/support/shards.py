"""Run a pure function over many items, in shards, here, on local processes or on a cluster."""

import gc
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import Any, TypeVar

from tqdm import tqdm

from synthosp.support.cluster import on_cluster
from synthosp.support.errors import SynthospError

Item = TypeVar("Item")
Result = TypeVar("Result")
SHARD_SIZE = 100
# Starting a worker takes seconds, which a small job does not win back.
SHARDS_A_WORKER = 8

_work: Callable[[Any], Any]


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


def _end_with(parent: multiprocessing.process.BaseProcess) -> None:
    parent.join()
    os._exit(1)


def _start_worker(make_work: Callable[[], Callable[[Any], Any]]) -> None:
    global _work
    collect_garbage_rarely()
    # A killed build must not leave its workers behind.
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    _work = make_work()


def _run_shard(shard: Sequence[Any]) -> list[Any]:
    return [_work(item) for item in shard]


def map_shards(
    make_work: Callable[[], Callable[[Item], Result]],
    items: Sequence[Item],
    *,
    label: str,
    pool: Pool,
) -> list[Result]:
    """Results in the order of `items`. `make_work` runs once a process and must pickle."""
    shards = [items[start : start + SHARD_SIZE] for start in range(0, len(items), SHARD_SIZE)]
    workers = min(pool.workers, len(shards) // SHARDS_A_WORKER)
    results: list[Result] = []
    with ExitStack() as stack:
        bar = stack.enter_context(progress(label, len(items)))
        finished: Iterable[list[Result]]
        if pool.scheduler and shards:
            finished = stack.enter_context(closing(on_cluster(pool.scheduler, make_work, shards)))
        elif workers > 1:
            finished = stack.enter_context(closing(_on_processes(workers, make_work, shards)))
        else:
            work = make_work()
            finished = ([work(item) for item in shard] for shard in shards)
        for shard_results in finished:
            results += shard_results
            bar.update(len(shard_results))
    return results


def _on_processes(
    workers: int, make_work: Callable[[], Any], shards: Sequence[Sequence[Any]]
) -> Generator[list[Any], None, None]:
    context = multiprocessing.get_context("spawn")
    processes = ProcessPoolExecutor(workers, context, _start_worker, (make_work,))
    try:
        yield from processes.map(_run_shard, shards)
    except BrokenProcessPool as error:
        raise SynthospError(
            "a worker process died, perhaps for want of memory; try --workers 1"
        ) from error
    finally:
        processes.shutdown(cancel_futures=True)
