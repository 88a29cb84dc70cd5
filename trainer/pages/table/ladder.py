"""Draws the ladder, a series of opponents with one bad habit each, and the result of a match on it."""

from math import ceil

from lessons.modes.ladder import BEST_TO_CLIMB, LADDER_HANDS, RUNGS, Climb, LadderRung
from lessons.modes.match import TableGame
from lessons.stored.match import StartMatch
from lessons.wording.numbers import plural
from trainer.felt.cards import portrait
from trainer.felt.inputs import button, primary
from trainer.felt.nodes import Child, Node, actions, cheer, details, el, note, when


def ladder(climbed: int) -> Node:
    """Draws the ladder's opponents, a button to play the next, and the habits of those already beaten."""

    def face(number: int, rung: LadderRung) -> Node:
        style = when(number <= climbed, "done") + when(number == climbed + 1, "next")
        return el(f"li{style}", portrait(rung.name), el("span", rung.name, " ✓" if number <= climbed else ""))

    def lesson(number: int, rung: LadderRung) -> Node:
        again = button(f"Play {rung.name} again", StartMatch(rung=number), style=".quiet")
        return el("li", el("p", el("b", f"{rung.name} {rung.habit}. "), rung.adjustment), again)

    rungs = list(enumerate(RUNGS, 1))
    onward = None
    if climbed < len(RUNGS):
        onward = button(f"Play {RUNGS[climbed].name}", StartMatch(rung=climbed + 1))
    about = f"Spot the habit, and adjust. About {LADDER_HANDS} hands, always with a pair or better for you."
    learned = el("ol.lines", (lesson(*each) for each in rungs[:climbed]))
    return el(
        ".felt.slim",
        el("h2", "The ladder"),
        el("ol.rungs", (face(*each) for each in rungs)),
        note(about if onward else "You have climbed it all."),
        actions(onward) if onward else None,
        details("What you have learned", learned) if climbed else None,
    )


def rung_title(game: TableGame) -> str:
    name = RUNGS[game.setup.rung - 1].name
    return f"You climb past {name}!" if game.climb.is_enough else f"Not past {name} yet"


def rung_played(game: TableGame) -> list[Child]:
    """Draws the end of a ladder match: whether it was passed, the opponent's habit, and how to spot it."""
    number, climb, title = game.setup.rung, game.climb, rung_title(game)
    rung = RUNGS[number - 1]
    onward = primary(f"Play {rung.name} again", StartMatch(rung=number))
    if climb.is_enough and number < len(RUNGS):
        onward = primary(f"Next: {RUNGS[number].name}", StartMatch(rung=number + 1))
    habit = el("p.rule", portrait(rung.name), el("b", f" {rung.name} {rung.habit}. "), rung.adjustment)
    tell = el("p", el("b", "How to see it. "), f"{rung.tell} {rung.name} {rung.evidence(game.their_turns)}.")
    return [
        cheer(title) if climb.is_enough else el("h1", title),
        el(".feedback", habit, tell),
        note(_scores(climb)),
        actions(onward),
    ]


def _scores(climb: Climb) -> str:
    said = f"You found the best move in {climb.best} of {plural(climb.decisions, 'decision')}"
    if not climb.is_sound:
        said += f", and it takes {ceil(BEST_TO_CLIMB * climb.decisions)}"
    if not climb.chances:
        return f"{said}. Only decisions count here, never the points."
    adjusted = f"You adjusted {climb.adjusted} of the {plural(climb.chances, 'time')} that it mattered"
    return f"{said}. {adjusted}{'' if climb.has_adjusted else ', and it takes half'}."
