"""How a game's own objects appear to agents, bots and people: as text, numbers, lists and dicts."""

import dataclasses
import datetime
import enum
import numbers
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any


def simplify(item: Any) -> object:
    """Converts one object, but not its parts. The engine calls it for each that is not plain already."""
    if isinstance(item, enum.Enum):
        return item.name
    if isinstance(item, datetime.timedelta):
        return item.total_seconds()
    if isinstance(item, numbers.Real):
        return int(item) if isinstance(item, numbers.Integral) else float(item)
    if hasattr(item, "tolist"):
        return item.tolist()
    if any("__str__" in vars(base) for base in type(item).__mro__[:-1]):
        return "".join(str(item))
    if dataclasses.is_dataclass(item):
        return {field.name: getattr(item, field.name) for field in dataclasses.fields(item)}
    if hasattr(item, "_asdict"):
        return item._asdict()
    if isinstance(item, Mapping):
        return dict(item)
    if isinstance(item, Set):
        return sorted(item, key=lambda each: (0, each) if isinstance(each, int) else (1, name_of(each)))
    if isinstance(item, Iterator):  # Only games that are traced would use it up.
        raise TypeError("an iterator cannot be shown to agents; make it a list")
    if isinstance(item, Iterable):
        return list(item)
    raise TypeError(
        f"a {type(item).__name__} cannot be shown to agents; make it a dataclass, or give it a `__str__`"
    )


def name_of(action: object) -> str:
    """A tuple is named by its parts, so that ("ask", 7) is "ask 7"."""
    if type(action) is tuple:
        return " ".join(map(name_of, action))
    return str(action.name if isinstance(action, enum.Enum) else action)
