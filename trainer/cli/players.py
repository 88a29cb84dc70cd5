"""The commands about computer players: match and solve."""

from contextlib import ExitStack
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from data.errors import BadFile
from engine.errors import Illegal
from lessons.wording.numbers import signed
from trainer.cli.options import AsJson, RuleSet, RulesOption, WildOption, chosen_game
from trainer.cli.output import emit, print_table, progress_bar, refusing

MAX_HANDS = 10_000_000


def match(
    names: Annotated[
        list[str],
        typer.Argument(metavar="PLAYER...", help="Two to eight of: easy, normal, hard, caller, raiser."),
    ],
    hands: Annotated[
        int,
        typer.Option(min=1, max=MAX_HANDS, help="Rounded up to whole rotations of the seats, 50 at least."),
    ] = 2000,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same match.")] = None,
    rule_set: RulesOption = RuleSet.STANDARD,
    wild: WildOption = None,
    as_json: AsJson = False,
) -> None:
    """Play computer players against each other.

    They play point rounds, from fresh stacks.

    Example: poker-trainer match hard normal --hands 20000 --seed 1
    """
    from data.shipped.solution import shipped_solution
    from engine.players.arena import deals_for, duel
    from engine.players.roster import player_named
    from engine.table.match import MAX_SEATS

    rules, _ = chosen_game(rule_set, wild)
    with refusing(as_json):
        if not 2 <= len(names) <= MAX_SEATS:
            raise Illegal(f"A match takes 2 to {MAX_SEATS} players, not {len(names)}.")
        players = [player_named(name.lower(), shipped_solution) for name in names]
    hands = deals_for(hands, len(players)) * len(players)
    with progress_bar("Playing", hands) as progress:
        results = list(zip(names, duel(players, hands, rules, Random(seed), progress), strict=True))
    if as_json:
        emit({"hands": hands, "players": [{"name": name} | result._asdict() for name, result in results]})
    else:
        rows = [(name, signed(result.mean), f"±{result.ci95:.2f}") for name, result in results]
        print_table(f"{hands:,} hands, {rules.label}", ("Player", "Points a hand", "95% interval"), rows)


def solve(
    check: Annotated[bool, typer.Option("--check", help="Only measure the shipped strategy.")] = False,
    output: Annotated[Path | None, typer.Option(help="Save the new strategy to this new file.")] = None,
    rounds: Annotated[
        int | None, typer.Option(min=1, max=100_000, help="Default: as many as made the shipped one.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Solve heads-up point rounds, which takes minutes.

    It then measures how much the result can be exploited.

    Example: poker-trainer solve --check
    """
    from data.formats.solutions import write_solution
    from data.shipped.solution import shipped_solution
    from engine.solver import solution as solver
    from engine.solver.exploit import CHECK_STEPS, best_responses

    rounds = rounds or solver.ROUNDS
    with refusing(as_json), ExitStack() as stack:
        try:
            file = stack.enter_context(output.open("xb")) if output and not check else None
        except OSError as error:
            raise BadFile(f"Can't write {output}: {error.strerror}.") from None
        if check:
            solution = shipped_solution()
        else:
            with progress_bar("Solving", rounds + min(rounds, solver.FIRST_PASS)) as progress:
                solution = solver.solve(rounds, progress)
        if file:
            write_solution(solution, file)
    with progress_bar("Finding the best response", CHECK_STEPS) as progress:
        first, second = best_responses(solution, progress)
    if as_json:
        emit({"exploitability": (first + second) / 2, "first_seat": first, "second_seat": second})
    else:
        print(f"The best possible opponent wins {(first + second) / 2:.4f} points a hand on average:")
        print(
            f"{first:+.4f} when acting first and {second:+.4f} when dealing. Card removal and short stacks "
            "are left out."
        )
