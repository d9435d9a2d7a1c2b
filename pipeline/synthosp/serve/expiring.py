"""A server's episodes or sessions, which expire when idle and are limited in number."""

import time
from collections.abc import Callable
from typing import Generic, TypeVar

from cachetools import TTLCache

from synthosp.benchmark.environment.hospital import RefusedError

Item = TypeVar("Item")


class Expiring(Generic[Item]):
    def __init__(
        self, kind: str, most: int, seconds: float, is_open: Callable[[Item], bool]
    ) -> None:
        self._kind, self._is_open = kind, is_open
        self.clock = time.monotonic
        self._items = TTLCache[str, Item](maxsize=most, ttl=seconds, timer=lambda: self.clock())

    def add(self, key: str, item: Item) -> None:
        """A finished item is kept for its result until its room is needed. An open one is never dropped."""
        if len(self._items) >= self._items.maxsize:
            finished = next((k for k, each in self._items.items() if not self._is_open(each)), None)
            if finished is None:
                raise RefusedError(
                    429, f"{len(self._items)} {self._kind}s are already open. Close one first."
                )
            del self._items[finished]
        self._items[key] = item

    def get(self, key: str) -> Item:
        try:
            # Storing it again restarts its time to live.
            item = self._items[key] = self._items[key]
        except KeyError:
            raise RefusedError(
                404, f"There is no such {self._kind}. It may have expired."
            ) from None
        return item
