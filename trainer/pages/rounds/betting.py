from random import Random

from data.shipped.solution import shipped_solution
from data.store.history import current_rating, slip_drill
from data.store.record import Record
from lessons.modes.betting import BIG_BETS, LENGTH, THEMES, BettingPractice, new_betting
from lessons.modes.focus import pattern_focus, spot_focus
from lessons.questions.betting import YOUR_MOVE
from lessons.questions.rules_of_thumb import READ_THE_DRAW
from lessons.stored.betting import BettingSetup, StartBetting
from lessons.stored.quiz import MIXED, VARIED
from trainer.felt.inputs import button, chips, link
from trainer.felt.nodes import Child, Scene, el, note
from trainer.pages.rounds import scenes
from trainer.parts.controls import lesson_link
from trainer.parts.mastery import newly_solid
from trainer.parts.playing import GamePage
from trainer.parts.questions import question_scene
from trainer.parts.solution_address import SpotChoice
from trainer.parts.strategy_address import chart_query

_OFFERED = MIXED, YOUR_MOVE, READ_THE_DRAW, BIG_BETS  # A single spot is reached from the map or from a leak.
_TABLES = {VARIED: "Varied", 2: "Heads-up"} | {seats: str(seats) for seats in (3, 4, 6, 8)}


def _scene(game: BettingPractice | None, record: Record) -> Scene:
    if game is None or game.left:
        return scenes.starting(_offer(game, record))
    if not game.finished:
        corner: Child = "Retry: not rated" if game.is_retry else scenes.rating_words(game.rating)
        return question_scene(game, record.settings.rules.value, "Not rated" if game.setup.focus else corner)
    offer, more = _offer(game, record), None
    if (line := game.setup.line) is not None:
        offer = offer._replace(other_start=button("This spot again", StartBetting(line=line)))
        more = el("p", link("Back to this spot of the solved game", "solution", query=SpotChoice(line).query))
    elif game.setup.blinds:
        offer = offer._replace(other_start=button("Blinds again", StartBetting(blinds=True)))
    rating = None if game.setup.focus else scenes.rating_line(game.rating, game.first_rating)
    return scenes.ended(game, offer, [newly_solid(record, game.mode), rating], more)


def _offer(last: BettingPractice | None, record: Record) -> scenes.Offer:
    chosen = last.setup if last else StartBetting()
    table = "varied tables" if chosen.seats == VARIED else f"{chosen.seats} players"
    themes = {key: THEMES[key] for key in (*_OFFERED, chosen.theme)}
    return scenes.Offer(
        BettingPractice.title,
        f"{LENGTH} moments at the table, each with a hand to check, bet or fold.",
        "Jd Jc 8s 5h 2d",
        choices=[
            chips("theme", "Questions", themes, chosen.theme),
            chips("seats", "Players at the table", _TABLES, chosen.seats),
            note("Standard rules. You face Hard heads-up, and Normal at a fuller table."),
        ],
        chosen=f"{THEMES[chosen.theme]}, {table}",
        standing=scenes.rating_line(current_rating(record, BettingPractice.mode)),
        below=el(
            "p.links",
            lesson_link("Lesson: Betting", "betting"),
            link("Betting chart", "strategy", query=chart_query()),
            link("The solved game", "solution"),
        ),
    )


def _begin(start: StartBetting, record: Record, rng: Random) -> BettingSetup:
    focus = None
    if start.slip:
        focus = slip_drill(record, start.slip, rng)
    elif start.pattern:
        focus = pattern_focus(start.pattern, rng)
    elif start.line is not None:
        focus = spot_focus(start.line, rng, shipped_solution)
    rating = current_rating(record, BettingPractice.mode)
    return new_betting(start, rating, rng, shipped_solution, focus, record.settings.rules.value)


PAGE = GamePage(BettingPractice, _scene, _begin)
show = PAGE.show
