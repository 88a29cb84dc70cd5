"""Settings of the Python process that keep a busy server quick and small."""

import ctypes
import gc
import inspect
import platform
import sys
import threading
import time
from importlib import import_module

from data.shipped.solution import shipped_solution
from engine.cards.rules import STANDARD
from engine.odds.goals import TABLE, TableGoal, par
from engine.odds.keep_odds import category_totals
from engine.odds.opponents import MAX_OPPONENTS
from engine.players.charts import dealers_replies
from lessons.questions.rules_of_thumb import SEATS
from lessons.questions.skills import areas
from lessons.stored.settings import Settings

_M_ARENA_MAX = -8  # The name and number are glibc's.
_PR_SET_THP_DISABLE = 41  # And these are Linux's.
# Kept low, since a short action waits this long for the GIL after each database call.
_SWITCH_SECONDS = 0.001
# Streamlit leaves hundreds of objects in cycles at each action. Small collections keep pauses short.
_GC_THRESHOLDS = (2000, 3, 40)
_TRIM_SECONDS = 5
# The warm-up pauses for these, since it would slow them.
_FIRST_PAGE_SECONDS = _FIRST_SWAP_SECONDS = 1


def tune_process() -> None:
    """Tunes memory use and thread switching, and enables garbage collection. Call it after the imports."""
    if platform.libc_ver()[0] == "glibc":
        # Every action runs in a new thread, and each thread's own heap would keep what it once needed.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
        threading.Thread(target=_give_back_memory, daemon=True).start()
    if sys.platform == "linux":
        # NumPy asks for pages of 2 MB, and the kernel would then fill in the holes that were given back.
        ctypes.CDLL(None).prctl(_PR_SET_THP_DISABLE, 1, 0, 0, 0)
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.freeze()
    gc.set_threshold(*_GC_THRESHOLDS)
    gc.enable()


def _give_back_memory() -> None:
    """Releases freed memory every few seconds. Building odds tables leaves holes that glibc would keep."""
    libc = ctypes.CDLL(None)
    while True:
        time.sleep(_TRIM_SECONDS)
        libc.malloc_trim(0)


def warm_up(*, for_company: bool) -> None:
    """Loads pages and the usual odds tables ahead of need. `for_company` adds those for several opponents."""
    for page in ("home", "practice"):
        import_module(f"trainer.pages.{page}.view")
    inspect.stack()  # Streamlit does this for the first page, and only the first time is slow.
    category_totals(STANDARD.wild)
    time.sleep(_FIRST_PAGE_SECONDS)
    TABLE.worths(STANDARD)
    time.sleep(_FIRST_SWAP_SECONDS)
    build_usual_tables()
    if for_company:  # Or the first hands at a full table would keep everyone there waiting.
        for opponents in range(2, MAX_OPPONENTS + 1):
            TableGoal(opponents).worths(STANDARD)
    import_module("trainer.pages.progress.view")
    import_module("trainer.parts.charts").load_plotly()
    gc.collect()
    gc.freeze()


def build_usual_tables() -> None:
    """Builds the odds tables that the default settings need, at practice and at the table."""
    par()
    areas(Settings())
    shipped_solution()
    dealers_replies(STANDARD, SEATS)  # It builds all that the first hint needs.
