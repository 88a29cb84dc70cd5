"""Reads a command's input, from its arguments or line by line, and prints its answers and errors."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from io import BufferedReader
from itertools import repeat
from typing import Any, cast

import typer

from data.formats.text import text_lines
from engine.cards.card import Cards, code
from engine.cards.notation import MAX_LINE
from engine.errors import PokerError, Unreadable
from lessons.grading.grades import Grade
from trainer.cli.streams import fit_to_encoding

BAD_INPUT = 2
INTERRUPTED = 130  # As a shell reports Ctrl-C.
# Past this, a line is not a mistyped case but the wrong stream, and may never end.
_ENDLESS = 1_000_000
# A line's end, the joiners that Persian and Indian names need, and the marks that `isolated` adds.
_HARMLESS = "\n\u200c\u200d\u2068\u2069"


def emit(answer: dict[str, Any]) -> None:
    print(json.dumps(answer), flush=True)


def codes(cards: Cards) -> list[str]:
    return [code(card) for card in cards]


def grade_keys(grade: Grade) -> dict[str, object]:
    """Returns a grade's JSON fields. Following the strategy card is given as `good`, with `by_card` true."""
    by_card = grade == Grade.CARD
    return {"grade": Grade.GOOD if by_card else grade, "by_card": by_card}


def complain(error: object, as_json: bool) -> None:
    if as_json:
        emit({"error": str(error)})
    else:
        print(printable(str(error)), file=sys.stderr)


def printable(text: str) -> str:
    """Returns users' text with "?" for each control character that could steer a terminal."""
    return "".join(char if char.isprintable() or char in _HARMLESS else "?" for char in text)


def answer_each(words: Sequence[str] | None, as_json: bool, answer: Callable[[str], None]) -> None:
    """Calls `answer` on the arguments joined together or, if there are none, on each line of standard input.

    A `PokerError` is printed and the next line is tried; the command then exits with status 2.
    """
    failed = False
    for case in [" ".join(words)] if words else _input_lines(as_json):
        try:
            answer(case)
        except PokerError as error:
            complain(error, as_json)
            failed = True
    if failed:
        raise typer.Exit(BAD_INPUT)


def _input_lines(as_json: bool) -> Iterator[str]:
    blanks = 0
    for line in _standard_input():
        if len(line) >= _ENDLESS:
            raise Unreadable(f"That line is too long: the limit is {MAX_LINE:,} characters.")
        if not line.strip():
            blanks += 1
            continue
        # In JSON every line up to the last case has an answer in its place, so that the two can be zipped.
        yield from repeat("", blanks if as_json else 0)
        yield line
        blanks = 0


def _standard_input() -> Iterator[str]:
    if sys.stdin is None:
        raise Unreadable("Can't read standard input: it is closed. Give the cards as arguments.")
    if sys.stdin.isatty():
        print("Type one case a line; Ctrl-D (Ctrl-Z on Windows) ends.", file=sys.stderr)
    try:
        yield from text_lines(cast(BufferedReader, sys.stdin.buffer), _ENDLESS)
    except OSError as error:
        raise Unreadable(f"Can't read standard input: {error.strerror}.") from None


def print_table(title: str, headings: Sequence[str], rows: Sequence[Sequence[str]], left: int = 1) -> None:
    """Prints a table under a title. The first `left` columns are text, and the rest are numbers."""
    from rich import box  # Imported late, here and below, since it would slow the app's launch.
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    def shown(text: str) -> str:
        # Before the columns are measured: a stand-in may be wider than its sign.
        return fit_to_encoding(printable(text), sys.stdout.encoding)

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for place, heading in enumerate(headings):
        table.add_column(heading, justify="left" if place < left else "right", overflow="fold")
    for row in rows:
        table.add_row(*(Text(shown(cell)) for cell in row))
    console = Console(highlight=False)
    console.print(Text(shown(title), style="bold"), table)


@contextmanager
def progress_bar(label: str, total: int) -> Iterator[Callable[[int], None]]:
    """Shows a progress bar, on a terminal only, and yields a function to call with how much is done."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    bar = Progress(console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal)
    with bar:
        task = bar.add_task(label, total=total)
        yield lambda done: bar.update(task, completed=done)
