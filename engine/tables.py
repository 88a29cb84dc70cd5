"""Caching for tables that are slow or large to build."""

from collections.abc import Callable
from functools import cache, lru_cache
from threading import RLock
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_BUILDING = RLock()


def built_once(build: Callable[P, T]) -> Callable[P, T]:
    """Like `functools.cache`, but threads build one table at a time, and never the same one twice."""
    inner = lru_cache(maxsize=None)(build)

    # A table that is ready comes from the outer cache without the lock. A thread that had to wait for the
    # lock finds its table in the inner one.
    @cache
    def outer(*keys: object) -> T:
        with _BUILDING:
            return inner(*keys)

    outer.__doc__ = build.__doc__
    return cast(Callable[P, T], outer)
