"""Send shards to a Dask cluster. A worker needs the same synthosp, and no shared disk."""

import pickle
import threading
import time
import warnings
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import CancelledError
from typing import Any

from synthosp.support.errors import SynthospError
from synthosp.support.ids import text_id
from synthosp.support.workspace import code_and_data

# Seconds to wait for the scheduler, or for a worker while there is none.
PATIENCE = 30
_lock = threading.Lock()
_made: dict[str, Callable[[Any], Any]] = {}


def _run_shard(maker: bytes, key: str, version: str, shard: bytes) -> bytes:
    """One at a time, since a worker's threads would share the spaCy pipeline."""
    with _lock:
        if key not in _made:
            if version != code_and_data():
                raise SynthospError(
                    "a Dask worker has another version of synthosp; install the same one"
                )
            _made.clear()
            _made[key] = pickle.loads(maker)()
        return pickle.dumps(_made[key](pickle.loads(shard)))


def on_cluster(
    address: str, make_work: Callable[[], Any], shards: Sequence[Any]
) -> Generator[Any, None, None]:
    """In order. All that a task needs is in the graph, so a dead worker's tasks can be run again."""
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise SynthospError(
            "--scheduler needs Dask; install synthosp with its `dask` extra"
        ) from error
    maker, version = pickle.dumps(make_work), code_and_data()
    try:
        client = Client(address, timeout=PATIENCE, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise SynthospError(f"{address}: no Dask scheduler answers there") from error
    with client, warnings.catch_warnings():
        # It advises scattering, but what is scattered dies with its worker.
        warnings.filterwarnings("ignore", "Sending large graph")
        key, shared = text_id("work", maker), client.submit(bytes, maker)
        futures = [
            client.submit(_run_shard, shared, key, version, pickle.dumps(each), pure=False)
            for each in shards
        ]
        for future in futures:
            alone_since = time.monotonic()
            while True:
                try:
                    yield pickle.loads(future.result(timeout=1))
                    break
                except TimeoutError:
                    if client.nthreads():  # type: ignore[no-untyped-call]
                        alone_since = time.monotonic()
                    if time.monotonic() - alone_since > PATIENCE:
                        raise SynthospError(f"{address}: the cluster has no worker") from None
                except (KilledWorker, CancelledError) as error:
                    raise SynthospError(
                        f"{address}: the cluster could not finish a part of the work: {error}"
                    ) from error
