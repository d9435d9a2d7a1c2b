"""Make frozen records in bulk."""

from collections.abc import Callable
from dataclasses import fields, make_dataclass
from functools import cache
from typing import Any, TypeVar

Record = TypeVar("Record")


def record_maker(record_type: type[Record]) -> Callable[..., Record]:
    """Like the frozen dataclass's constructor with every field given, but several times faster.

    A frozen class sets each field through a function call. This one fills an instance of a
    subclass that allows plain assignment, and then turns it into the class itself.
    """
    return _writable_subclass(record_type)  # type: ignore[arg-type]


@cache
def _writable_subclass(record_type: type) -> type:
    def freeze(record: Any) -> None:
        record.__class__ = record_type

    if hasattr(record_type, "__post_init__"):
        return record_type
    names = [each.name for each in fields(record_type)]
    plain = make_dataclass("Plain", names, namespace={"__post_init__": freeze})
    members = {
        "__slots__": (),
        "__init__": vars(plain)["__init__"],
        "__post_init__": freeze,
        "__setattr__": object.__setattr__,
        "__delattr__": object.__delattr__,
    }
    return type(record_type.__name__, (record_type,), members)
