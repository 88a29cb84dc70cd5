"""The commands about computer players: match and solve. Each imports what would slow the others' start."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from random import Random
from typing import Annotated, BinaryIO

import typer

from data.errors import BadFile
from engine.errors import Illegal
from engine.table.stakes import POINT_ROUNDS, BetLimit, Stakes
from lessons.wording.numbers import signed
from trainer.cli.options import AsJson, RulesOption, WildOption, chosen_game
from trainer.cli.output import emit, print_table, progress_bar

MAX_HANDS = 10_000_000
_MOST_BLIND = 50


def match(
    names: Annotated[
        list[str],
        typer.Argument(
            metavar="PLAYER...",
            help="Two to eight of: easy, normal, hard, hint, station, rock, kicker, bluffer, caller, raiser, "
            "shover, stealer.",
        ),
    ],
    hands: Annotated[
        int,
        typer.Option(min=1, max=MAX_HANDS, help="Rounded up to whole rotations of the seats, 50 at least."),
    ] = 2000,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same match.")] = None,
    betting: Annotated[BetLimit, typer.Option(help="How much may be bet.")] = BetLimit.FIXED,
    blinds: Annotated[
        str | None, typer.Option(metavar="SMALL/BIG", help="Blinds, such as 1/2, in place of the ante of 5.")
    ] = None,
    rule_set: RulesOption = "standard",
    wild: WildOption = None,
    as_json: AsJson = False,
) -> None:
    """Play computer players against each other.

    Every hand begins with fresh stacks of 100.

    Example: poker-trainer match hard normal --hands 20000 --seed 1
    """
    from data.shipped.solution import shipped_solution
    from engine.players.arena import deals_for, play_many_hands
    from engine.table.match import MAX_SEATS
    from lessons.coach.advising import seated
    from lessons.wording.table_talk import stakes_in_words

    rules, _ = chosen_game(rule_set, wild)
    if not 2 <= len(names) <= MAX_SEATS:
        raise Illegal(f"A match takes 2 to {MAX_SEATS} players, not {len(names)}.")
    stakes = Stakes.of(betting, POINT_ROUNDS.ante)
    if blinds is not None:
        stakes = Stakes.of(betting, 0, _parse_blinds(blinds))
    players = seated([name.lower() for name in names], shipped_solution)
    hands = deals_for(hands, len(players)) * len(players)
    with progress_bar("Playing", hands) as progress:
        played = play_many_hands(players, hands, rules, Random(seed), progress, stakes)
    results = list(zip(names, played, strict=True))
    if as_json:
        emit({"hands": hands, "players": [{"name": name} | result._asdict() for name, result in results]})
    else:
        rows = [(name, signed(result.mean), f"±{result.ci95:.2f}") for name, result in results]
        title = f"{hands:,} hands, {rules.label}. {stakes_in_words(stakes)}"
        print_table(title, ("Player", "Points a hand", "95% interval"), rows)


def _parse_blinds(blinds: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,3})\s*/\s*([0-9]{1,3})\s*", blinds)
    if not found or not 1 <= int(found[1]) <= int(found[2]) <= _MOST_BLIND:
        raise Illegal(
            f"{blinds[:30]!r} is not a pair of blinds. Write the small one first, as in 1/2, with whole "
            f"numbers from 1 to {_MOST_BLIND}."
        )
    return int(found[1]), int(found[2])


def solve(
    check: Annotated[bool, typer.Option("--check", help="Only measure the shipped strategy.")] = False,
    output: Annotated[Path | None, typer.Option(help="Save the new strategy to this new file.")] = None,
    rounds: Annotated[
        int | None, typer.Option(min=1, max=100_000, help="Default: as many as made the shipped one.")
    ] = None,
    real_deck: Annotated[
        bool, typer.Option("--real-deck", help="Measure it with one real deck too, which takes minutes.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Solve heads-up point rounds, which takes minutes.

    It then measures how much the result can be exploited.

    Example: poker-trainer solve --check --real-deck
    """
    from data.formats.solutions import write_solution
    from data.shipped.solution import shipped_solution
    from engine.solver import solution as solver
    from engine.solver.exploit import CHECK_STEPS, best_responses
    from engine.solver.real_deck import DEALS, real_deck_leak

    if check and output:
        raise Illegal("--check solves nothing, so there is nothing for --output to save.")
    if check:
        solution = shipped_solution()
    else:
        rounds = rounds or solver.ROUNDS
        with _new_file(output) if output else nullcontext() as file:
            with progress_bar("Solving", rounds + min(rounds, solver.FIRST_PASS)) as progress:
                solution = solver.solve(rounds, progress)
            if file:
                write_solution(solution, file)
    with progress_bar("Finding the best response", CHECK_STEPS) as progress:
        first, second = best_responses(solution, progress)
    mean, leak = (first + second) / 2, None
    if real_deck:
        with progress_bar("Dealing from one deck", DEALS) as progress:
            leak = real_deck_leak(solution, progress=progress)
    if as_json:
        with_a_deck = {"real_deck": leak.mean, "real_deck_ci95": leak.ci95} if leak else {}
        emit(with_a_deck | {"exploitability": mean, "first_seat": first, "second_seat": second})
        return
    if leak:
        print(
            f"With a real deck, a player who allows for their own five cards wins about {leak.mean:.2f} "
            f"± {leak.ci95:.2f} points a hand (an estimate, from {DEALS} deals)."
        )
    else:
        print(
            "With a real deck it gives away much more than the figure below. Add --real-deck to measure that."
        )
    print(
        f"If the two hands were independent, the best possible opponent would win {mean:.4f} "
        f"points a hand: {first:+.4f} when acting first and {second:+.4f} when dealing. Short stacks are "
        "left out."
    )


@contextmanager
def _new_file(path: Path) -> Iterator[BinaryIO]:
    """Makes a file at once, so that a bad path is refused before any long work. It goes if the work fails."""
    try:
        file = path.open("xb")
    except OSError as error:
        raise BadFile(f"Can't write {path}: {error.strerror}.") from None
    try:
        with file:
            yield file
    except BaseException:
        path.unlink()
        raise
