"""Make frozen records quickly."""

import inspect
from dataclasses import MISSING, fields
from typing import Any, TypeVar

Record = TypeVar("Record")


def quickly_made(record_type: type[Record]) -> type[Record]:
    """Give a frozen dataclass a constructor that is several times faster.

    A frozen class sets each field through a function call. This constructor turns the new record
    into a subclass that allows plain assignment, fills it, and turns it back.
    """
    if any(each.default_factory is not MISSING for each in fields(record_type)):  # type: ignore[arg-type]
        return record_type
    usual = record_type.__init__
    parameters = inspect.signature(usual).parameters.values()
    bare = inspect.Signature([inspect.Parameter(each.name, each.kind) for each in parameters])
    _, *names = bare.parameters
    lines = [
        f"def __init__{bare}:",
        "    _set(self, '__class__', _Writable)",
        *(f"    self.{name} = {name}" for name in names),
        "    self.__class__ = _Frozen",
        *["    self.__post_init__()"] * hasattr(record_type, "__post_init__"),
    ]
    plain = {"__slots__": (), "__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    scope: dict[str, Any] = {
        "_set": object.__setattr__,
        "_Writable": type(record_type.__name__, (record_type,), plain),
        "_Frozen": record_type,
    }
    # `dataclass` writes its own constructor in the same way.
    exec("\n".join(lines), scope)
    quick = scope["__init__"]
    for name in ("__defaults__", "__kwdefaults__", "__annotations__", "__qualname__"):
        setattr(quick, name, getattr(usual, name))
    record_type.__init__ = quick  # type: ignore[method-assign]
    return record_type
