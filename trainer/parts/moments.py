"""Draws the table as a betting question shows it, and the coach's comment on the answer."""

from itertools import starmap

from engine.players.level import Level
from engine.table.betting import Action, Verb
from engine.table.play import Phase, Play
from lessons.coach.betting_spots import OPENING
from lessons.grading.grades import Grade
from lessons.modes.judged import JudgedChoice
from lessons.questions.big_bets import BET_SIZE
from lessons.questions.catalogue import SLIPS
from lessons.questions.misses import Miss, drawn_in, slip_made
from lessons.stored.decisions import Decision
from lessons.stored.moments import Moment
from lessons.stored.questions import Option, ReadQuestion, SeatedQuestion
from lessons.wording.table_talk import blind_of, did
from lessons.wording.units import Unit
from trainer.felt.cards import portrait, prose
from trainer.felt.inputs import link
from trainer.felt.nodes import Child, Node, details, el, note, when
from trainer.parts.controls import dealer_mark, grade_badge, grade_word
from trainer.parts.seats import pot_of
from trainer.parts.solution_address import solution_link
from trainer.parts.strategy_address import chart_query
from trainer.parts.verdicts import question_link

_MOSTLY = 0.5
_NAMED_LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)
ABOUT_PEOPLE = "The coach's figures are estimates: they take people for Normal computer players."
_PLAINER = "The hint gives the plain move. A perfect player mixes it up. "


def _deeds(play: Play, place: int) -> list[Child]:
    """Says what one player has done, with a line for each part of the hand."""
    lines: list[Child] = []
    for phase in (Phase.BEFORE, Phase.DRAW, Phase.AFTER):
        own = [turn.action for turn in play.turns if turn.position == place and turn.before.phase == phase]
        if own:
            is_a_bet = own[-1].verb in (Verb.OPEN, Verb.RAISE) and phase == play.phase
            said = (did(action) + ("" if play.stakes.fixed else _amount(action)) for action in own)
            lines.append(el("span.note" + when(is_a_bet, "bets"), ", ".join(said)))
    return lines


def _amount(action: Action) -> str:
    return {Verb.OPEN: f" for {action.amount:,}", Verb.RAISE: f" to {action.amount:,}"}.get(action.verb, "")


def moment_table(moment: Moment) -> Node:
    """Draws the pot, and the seats in the order of play with what each has done."""
    play = moment.play

    def seat(place: int, name: str) -> Node:
        is_dealer, is_up = place == len(moment.names) - 1, place == play.actor
        waits = play.phase != Phase.DRAW and place in play.betting.waiting
        stack, blind = play.betting.stacks[place], blind_of(play, place)
        then = "your turn" if is_up else "to act" if waits else ""
        return el(
            "li" + when(is_up, "acting") + when(place not in play.live, "folded"),
            el("span.plate", portrait(name), el("b", name), dealer_mark() if is_dealer else None),
            None if play.stakes.fixed else el("span.note", f"{stack:,} left" if stack else "all in"),
            el("span.note", blind) if blind and play.phase == Phase.BEFORE else None,
            _deeds(play, place),
            el("i.note", then) if then else None,
        )

    game = "Jacks or better" if moment.openers else f"{len(moment.names)} players"
    if play.stakes.blinds or not play.stakes.fixed:
        game = play.stakes.limit.capitalize()
    return el(
        ".moment",
        el(".status", el("span", play.phase.capitalize()), pot_of(play), el("span", game)),
        el("ol.order", map(seat, range(len(moment.names)), moment.names)),
    )


def spot_link(question: SeatedQuestion, made: Decision | None = None) -> Node | None:
    """Draws a link to the question's point in the solved game, or returns None if its figures aren't from it.

    If `made` is the learner's draw, that page prices their keep too.
    """
    moment = question.moment
    is_read_by_it = isinstance(question, ReadQuestion) and moment and Level.HARD in moment.levels
    if not (moment and (question.unit == Unit.POT or is_read_by_it)):
        return None
    drawn = drawn_in(Miss.of(made)) if made else None
    return solution_link(
        moment.view(question.cards.value, question.rules.value), drawn.keep if drawn else None
    )


def chart_source(play: Play) -> Child:
    query = chart_query(len(play.paid), blinds=bool(play.stakes.blinds))
    return ["The ", link("betting chart", "strategy", query=query), " is an estimate."]


def where_from(question: SeatedQuestion, *, linked: bool = True) -> Node | None:
    """Says where a question's figures come from, with a link to see more."""
    moment, spot = question.moment, spot_link(question)
    if not moment:
        return note(question_link(question))
    anyone_called = any(turn.action.verb == Verb.CALL for turn in moment.play.turns)
    source: Child = None
    if moment.has_people:
        source = ABOUT_PEOPLE
    elif question.pattern == OPENING.key and not anyone_called:
        source = chart_source(moment.play)
    elif question.unit == Unit.POT or (isinstance(question, ReadQuestion) and spot):
        source = "These are estimates, from the solved game."
    elif question.unit or question.figure:
        who = moment.levels[0].capitalize() if moment.level in _NAMED_LEVELS else "these"
        source = f"These are estimates, from how {who} players bet."
    share = question.options[question.answer[0]].share
    is_plainer = question.unit == Unit.POT and share is not None and share < _MOSTLY
    if not (source or spot):
        return None
    return note(_PLAINER if is_plainer else None, source, " ", spot if linked else None)


def advanced_note(question: SeatedQuestion) -> Node | None:
    return el("p.other-goal", el("b", "Advanced. "), prose(question.advanced)) if question.advanced else None


def verdict_badge(answer: JudgedChoice) -> list[Child]:
    """Draws an answer's grade and, after a miss, the name of the slip."""
    slip = slip_made(answer.decision)
    named = el("b.slip", slip.title) if slip and slip.key in SLIPS else None
    estimate = el("span.note", " (an estimate)") if answer.decision.unit == Unit.BLINDS else None
    if slip and slip.key == BET_SIZE:
        named = el("b.slip", "Right idea, wrong size")
    return [grade_badge(answer.decision.grade, grade_word(answer.decision)), " ", named, estimate]


def coach_says(
    question: SeatedQuestion, answer: JudgedChoice, head: Child = None, more: Child = None
) -> Node:
    """Draws the coach's comment on an answer: its grade, the reason, and any figure that backs it up."""
    excuse = question.options[answer.picks[0]].excuse if answer.picks != question.answer else ""
    return el(
        ".feedback",
        el("p.verdict", head, verdict_badge(answer)),
        el("p", excuse, " The coach's own choice:") if excuse else None,
        el("p.rule" if question.unit or question.figure else "p", prose(question.reason)),
        el("p.explanation", question.figure) if question.figure else None,
        advanced_note(question),
        more,
    )


def moves_listed(question: SeatedQuestion) -> Node:
    def row(place: int, option: Option) -> Node:
        badge = grade_badge(Grade.BEST if place in question.answer else option.grade)
        return el("li", el(".row", badge, el("span", prose(option.label)), el("span.note", option.note)))

    return el("ol.lines", starmap(row, enumerate(question.options)))


def every_move(question: SeatedQuestion, more: Child = None) -> Node:
    return details("Every move, and what it costs", moves_listed(question), more)
