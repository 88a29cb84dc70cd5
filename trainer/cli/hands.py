"""The command that grades hand histories."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from data.errors import BadFile
from data.formats.pokerstars import MAX_HISTORY_BYTES, WHAT, read_history
from data.formats.text import opened
from engine.cards import symbols
from lessons.grading.explanations import explain
from lessons.grading.feedback import verdict_line
from lessons.grading.verdicts import Verdict
from lessons.modes.real_hands import Skipped, Tally
from lessons.wording.numbers import plural
from trainer.cli.calculator import codes
from trainer.cli.options import AsJson
from trainer.cli.output import BAD_INPUT, complain, emit, progress_bar


def grade(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="PokerStars hand histories, or folders of .txt files."),
    ],
    as_json: AsJson = False,
) -> None:
    """Grade your draws in real five card draw hands, costliest first.

    Example: poker-trainer grade HandHistory/
    """
    tally, failed, done = Tally(), False, 0
    files = list(_files(paths))
    with progress_bar("Grading", sum(size for _, size in files)) as progress:
        for path, size in files:
            try:
                if path.is_dir():
                    raise BadFile("That folder holds no .txt files.")
                with opened(path, MAX_HISTORY_BYTES, WHAT) as file:
                    for hand in read_history(file):
                        outcome = tally.add(hand)
                        if as_json:
                            emit({"id": hand.id} | _as_data(outcome))
                        progress(done + (file.tell() if size else 0))
            except BadFile as error:
                complain(error if str(path) in str(error) else f"{path}: {error}", as_json)
                failed = True
            done += size
    if not as_json:
        _print_draws(tally)
    reasons = [f"  {count:,} skipped: {reason}" for reason, count in tally.skipped.most_common()]
    print(tally, *reasons, sep="\n", file=sys.stderr if as_json else sys.stdout)
    if failed:
        raise typer.Exit(BAD_INPUT)


def _files(paths: list[Path]) -> Iterator[tuple[Path, int]]:
    for path in paths:
        try:
            inside = sorted(
                each for each in path.rglob("*") if each.suffix.lower() == ".txt" and each.is_file()
            )
            yield from [(each, each.stat().st_size) for each in inside or [path]]
        except OSError:
            yield path, 0  # Opening it will say what is wrong.


def _as_data(outcome: Verdict | Skipped) -> dict[str, object]:
    if isinstance(outcome, Skipped):
        return {"skipped": outcome.reason}
    cards = {"dealt": outcome.deal, "kept": outcome.chosen.keep, "best": outcome.best.keep}
    return {key: codes(each) for key, each in cards.items()} | {"loss": outcome.loss, "grade": outcome.grade}


def _print_draws(tally: Tally) -> None:
    for draw in map(tally.draw, tally.costliest_first()):
        verdict = draw.verdict()
        print(
            f"#{draw.id}  {symbols(draw.dealt)}, kept {symbols(draw.kept) or 'nothing'}, against "
            f"{plural(draw.opponents, 'opponent')}"
        )
        print(
            f"  {verdict.grade.label}. {verdict_line(verdict)}" + f" {explain(verdict)}" * bool(verdict.loss)
        )
