"""A store of a server's episodes or sessions, which lapse when idle and are limited in number."""

import time
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

from synthosp.benchmark.environment.hospital import RefusedError

Item = TypeVar("Item")


class Expiring(Generic[Item]):
    def __init__(
        self, kind: str, most: int, seconds: float, is_open: Callable[[Item], bool]
    ) -> None:
        self._kind, self._most, self._seconds, self._is_open = kind, most, seconds, is_open
        self._items: OrderedDict[str, tuple[float, Item]] = OrderedDict()
        self.clock = time.monotonic

    def add(self, key: str, item: Item) -> None:
        """Finished ones are kept for their results until their room is needed."""
        while self._items and self._has_lapsed(next(iter(self._items))):
            self._items.popitem(last=False)
        if len(self._items) >= self._most:
            finished = next(
                (k for k, (_, each) in self._items.items() if not self._is_open(each)), None
            )
            if finished is None:
                raise RefusedError(429, f"{self._most} {self._kind}s are open; close one first")
            del self._items[finished]
        self._items[key] = self.clock(), item

    def get(self, key: str) -> Item:
        if key not in self._items or self._has_lapsed(key):
            raise RefusedError(404, f"no such {self._kind}; it may have expired")
        item = self._items[key][1]
        self._items[key] = self.clock(), item
        self._items.move_to_end(key)
        return item

    def _has_lapsed(self, key: str) -> bool:
        return self.clock() - self._items[key][0] > self._seconds
