from engine.cards.rules import Rules
from lessons.grading.rating import Rating
from lessons.modes.betting import LENGTH, THEMES, BettingPractice
from lessons.questions.betting import YOUR_MOVE
from lessons.questions.rules_of_thumb import READ_THE_DRAW
from lessons.stored.betting import StartBetting
from lessons.stored.events import Start
from lessons.stored.quiz import MIXED, VARIED
from lessons.stored.rounds import Focus
from trainer.felt.nodes import Child, Node, Scene, button, chips, details, el, link, primary
from trainer.parts.chart_address import chart_query
from trainer.parts.questions import question_scene
from trainer.parts.rating import rating_told, rating_words
from trainer.parts.round_end import round_end
from trainer.parts.solution_address import SpotChoice

_NAME = "Betting rating"
_OFFERED = MIXED, YOUR_MOVE, READ_THE_DRAW  # A single spot is reached from the map or from a leak.
_TABLES = {VARIED: "Varied", 2: "Heads-up"} | {seats: str(seats) for seats in (3, 4, 6, 8)}


def _choices(last: BettingPractice | None) -> Node:
    chosen = last.setup if last else StartBetting()
    return el(
        ".stack",
        chips("theme", "Questions", {key: THEMES[key] for key in (*_OFFERED, chosen.theme)}, chosen.theme),
        chips("seats", "Players at the table", _TABLES, chosen.seats),
    )


def _change(game: BettingPractice) -> Node:
    return details("Change the questions or the table", _choices(game))


def _to_study() -> Node:
    return el(
        "p.links",
        link("Betting chart", "strategy", query=chart_query()),
        link("The solved game", "solution"),
        link("Lesson: Betting", "course", query={"lesson": "betting"}),
    )


def invitation(rating: Rating, last: BettingPractice | None) -> Scene:
    """Returns the start screen, with the learner's rating and the choices of their last round."""
    felt = el(
        ".felt",
        el("h1", BettingPractice.title),
        el("p", f"{LENGTH} moments at the table. Make your move, or read what an opponent holds."),
        rating_told(rating, name=_NAME),
        el(".actions", primary("Start a round", Start())),
        _choices(last),
        el(
            "p.note",
            "Standard rules. You face Hard heads-up, and Normal at a fuller table.",
        ),
        _to_study(),
    )
    return Scene(felt, "invitation")


def asking(game: BettingPractice, own: Rules) -> Scene:
    """Returns the scene for the current question. `own` is the rules in the learner's settings."""
    corner: Child = "Retry: not rated" if game.is_retry else rating_words(game.rating)
    return question_scene(game, own, "Not rated" if game.setup.focus else corner)


def _drill_ended(game: BettingPractice, focus: Focus) -> Scene:
    actions: list[Child] = [primary("Play a rated round", Start())]
    back = link("See your map", "progress")
    if (line := game.setup.line) is not None:
        actions.append(button("This spot again", StartBetting(line=line)))
        back = link("Back to this spot of the solved game", "solution", query=SpotChoice(line).query)
    return round_end(
        game, [el("p", f"You drilled “{focus.title}”."), el("p.links", back)], actions, _change(game)
    )


def ended(game: BettingPractice) -> Scene:
    """Returns the scene for the end of a round, with the new rating if the round was rated."""
    if game.setup.focus:
        return _drill_ended(game, game.setup.focus)
    more = [_change(game), _to_study()]
    words = rating_told(game.rating, game.first_rating, _NAME)
    return round_end(game, words, primary("Another round", Start()), more)
