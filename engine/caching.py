"""Caching for tables that are slow or large to build."""

from collections.abc import Callable
from functools import lru_cache
from threading import RLock
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_BUILDING = RLock()
_JUST_BUILT = 8  # Tables. Fewer than this are built while one thread waits for the lock.


def built_once(build: Callable[P, T]) -> Callable[P, T]:
    """Caches like `functools.cache`, but threads build one table at a time, and never the same one twice."""
    return _cached(build, None)


def latest_built(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Caches like `built_once`, but keeps only the `most` tables that were used last."""
    return lambda build: _cached(build, most)


def _cached(build: Callable[P, T], most: int | None) -> Callable[P, T]:
    inner = lru_cache(maxsize=None if most is None else _JUST_BUILT)(build)

    # A table that is ready comes from the outer cache without the lock. A thread that had to wait for the
    # lock finds its table in the inner one.
    @lru_cache(maxsize=most)
    def outer(*keys: object) -> T:
        with _BUILDING:
            return inner(*keys)

    outer.__doc__ = build.__doc__
    return cast(Callable[P, T], outer)
