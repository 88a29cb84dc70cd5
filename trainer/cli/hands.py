"""The command that grades hand histories."""

import sys
from collections.abc import Iterator
from functools import partial
from io import BufferedReader
from pathlib import Path
from typing import Annotated

import typer

from data.errors import BadFile
from data.formats.files import opened
from data.formats.histories import Graded, HistoryFile, Refused, grade_files
from engine.cards.card import symbols
from engine.table.play import Phase
from lessons.coach.real_bets import USUAL_OPPONENT, BetCounts, GradedBet, graded_bets
from lessons.grading.explanations.feedback import verdict_in_words, why_line
from lessons.grading.real_draws import HistoryCounts, Skipped
from lessons.wording.numbers import plural
from lessons.wording.units import UNIT_WORDS
from trainer.cli.options import AsJson
from trainer.cli.output import BAD_INPUT, codes, complain, emit, grade_keys, progress_bar

_MOST_EXPLAINED = 200


def grade(
    paths: Annotated[
        list[Path],
        typer.Argument(metavar="FILE...", help="PokerStars hand histories, or folders of .txt files."),
    ],
    with_bets: Annotated[
        bool, typer.Option("--bets/--no-bets", help="Grade the bets too, which takes most of the time.")
    ] = True,
    as_json: AsJson = False,
) -> None:
    """Grade your draws and bets in real hands.

    Example: poker-trainer grade HandHistory/
    """
    tally, bets, failed = HistoryCounts(), BetCounts() if with_bets else None, False
    files = list(_files(paths))
    with progress_bar("Grading", sum(file.size for file in files)) as progress:
        for outcome in grade_files(files, tally, bets, progress):
            if isinstance(outcome, Refused):
                complain(outcome.message, as_json)
                failed = True
            elif as_json:
                line = _draw_as_data(outcome)
                if bets:
                    line["bets"] = [_bet_as_data(bet) for bet in outcome.bets]
                emit(line)
    if not as_json:
        _print_draws(tally)
        if bets:
            _print_bets(bets)
    reasons = [
        f"  {len(each.ids):,} skipped: {each.reason} {each.numbers}".rstrip() for each in tally.skipped
    ]
    of_bets = [f"{bets} {USUAL_OPPONENT}"] if bets and (bets.hands or bets.unfollowed) else []
    print(*of_bets, tally, *reasons, sep="\n", file=sys.stderr if as_json else sys.stdout)
    if failed:
        raise typer.Exit(BAD_INPUT)


def _files(paths: list[Path]) -> Iterator[HistoryFile]:
    for path in paths:
        try:
            inside = [each for each in path.rglob("*") if each.suffix.lower() == ".txt" and each.is_file()]
            sizes = {each: each.stat().st_size for each in sorted(inside) or [path]}
        except OSError:
            sizes = {path: 0}  # Opening it will say what is wrong.
        for each, size in sizes.items():
            yield HistoryFile(str(each), size, partial(_open, each))


def _open(path: Path) -> BufferedReader:
    if path.is_dir():
        raise BadFile("That folder holds no .txt files.")
    return opened(path)


def _bet_as_data(bet: GradedBet) -> dict[str, object]:
    question, option = bet.question, bet.option
    return {
        "round": "before" if bet.phase == Phase.BEFORE else "after",
        "made": option.stands_for,
        "best": question.options[question.answer[0]].stands_for,
        "loss": option.loss,
        **grade_keys(option.grade),
    }


def _draw_as_data(outcome: Graded) -> dict[str, object]:
    if isinstance(verdict := outcome.draw, Skipped):
        return {"id": outcome.id, "skipped": verdict.reason}
    return {
        "id": outcome.id,
        "dealt": codes(verdict.deal),
        "kept": codes(verdict.chosen.keep),
        "best": codes(verdict.best.keep),
        "loss": verdict.loss,
        **grade_keys(verdict.grade),
    }


def _print_draws(tally: HistoryCounts) -> None:
    """Prints each draw's grade, costliest first. Only the first 200 get reasons, which are slow to find."""
    for place, draw in enumerate(map(tally.draw, tally.costliest_first())):
        hand = (
            f"#{draw.id}  {symbols(draw.dealt)}, kept {symbols(draw.kept) or 'nothing'}, against "
            f"{plural(draw.opponents, 'opponent')}"
        )
        if place < _MOST_EXPLAINED:
            verdict = draw.verdict()
            print(hand, verdict_in_words(verdict), *([why_line(verdict)] if verdict.loss else []), sep="\n  ")
        else:
            grade, best = tally.grade_and_best_keep(draw.id)
            better = "" if grade.right else f" Best: keep {symbols(best) or 'nothing'}."
            print(f"{hand}\n  {grade.label}.{better}")


def _print_bets(bets: BetCounts) -> None:
    """Prints the missed bets of the costliest hands, with their reasons."""
    for hand in (each.hand for each in bets.costliest_first()[:_MOST_EXPLAINED] if each.right < each.bets):
        for bet in (each for each in graded_bets(hand) if not each.option.grade.right):
            made = f"#{hand.id}  {symbols(bet.question.cards.value)}, {bet.phase}: {bet.option.label.lower()}"
            cost = UNIT_WORDS[bet.question.unit].text(bet.option.loss)
            print(made, f"{bet.option.grade.label}, which cost {cost}. {bet.question.reason}", sep="\n  ")
