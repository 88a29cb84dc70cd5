"""Draws the ladder, and what a match on it has shown."""

from lessons.modes.ladder import LADDER_HANDS, RIGHT_TO_CLIMB, RUNGS, Climb, LadderRung
from lessons.modes.match import TableGame
from lessons.stored.match import StartMatch
from lessons.wording.numbers import percent, plural
from trainer.felt.nodes import Child, Node, button, cheer, details, el, portrait, primary, when


def ladder(climbed: int) -> Node:
    """Draws the rungs, with a button for the next one. A habit is named only once its rung is climbed."""

    def face(number: int, rung: LadderRung) -> Node:
        style = when(number <= climbed, "done") + when(number == climbed + 1, "next")
        return el(f"li{style}", portrait(rung.name), el("span", rung.name, " ✓" if number <= climbed else ""))

    def lesson(number: int, rung: LadderRung) -> Node:
        again = button(f"Play {rung.name} again", StartMatch(rung=number), style=".quiet")
        return el("li", el("p", el("b", f"{rung.name} {rung.habit}. "), rung.adjustment), again)

    rungs = list(enumerate(RUNGS, 1))
    onward = [button(f"Play {rung.name}", StartMatch(rung=number)) for number, rung in rungs[climbed:][:1]]
    about = (
        f"{LADDER_HANDS} hands, one on one. Spot the habit and adjust. Good decisions climb, not good cards."
    )
    learned = el("ol.lines", (lesson(*each) for each in rungs[:climbed]))
    return el(
        ".felt.slim",
        el("h2", "The ladder"),
        el("ol.rungs", (face(*each) for each in rungs)),
        el("p.note", about if onward else "You have climbed it all."),
        el(".actions", onward) if onward else None,
        details("What you have learned", learned) if climbed else None,
    )


def rung_title(game: TableGame) -> str:
    name = RUNGS[game.setup.rung - 1].name
    return f"You climb past {name}!" if Climb.of(game.decided).is_enough else f"Not past {name} yet"


def rung_played(game: TableGame) -> list[Child]:
    """Says whether the rung was climbed, what the habit was, and how it could have been seen."""
    number, climb, title = game.setup.rung, Climb.of(game.decided), rung_title(game)
    rung = RUNGS[number - 1]
    onward = primary(f"Play {rung.name} again", StartMatch(rung=number))
    if climb.is_enough and number < len(RUNGS):
        onward = primary(f"Next: {RUNGS[number].name}", StartMatch(rung=number + 1))
    return [
        cheer(title) if climb.is_enough else el("h1", title),
        el(
            ".feedback",
            el("p.rule", portrait(rung.name), el("b", f" {rung.name} {rung.habit}. "), rung.adjustment),
            el(
                "p", el("b", "How to see it. "), f"{rung.tell} {rung.name} {rung.evidence(game.their_turns)}."
            ),
        ),
        el("p.note", _scores(climb)),
        el(".actions", onward),
    ]


def _scores(climb: Climb) -> str:
    said = f"{climb.right} of your {plural(climb.decisions, 'decision')} were right"
    if not climb.is_sound:
        said += f", and it takes {percent(RIGHT_TO_CLIMB, 0)}"
    if not climb.chances:
        return f"{said}."
    adjusted = (
        f"The habit changed the best move {plural(climb.chances, 'time')}, and you found {climb.adjusted}"
    )
    return f"{said}. {adjusted}{'' if climb.has_adjusted else '. It takes half'}."
