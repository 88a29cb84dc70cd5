"""Shows hand practice as a video poker machine."""

from random import Random

from data.shipped.scorings import pay_tables
from data.store.record import Record
from data.store.sittings import Sitting
from engine.cards.card import HAND_SIZE, Cards, without
from engine.cards.names import short_name
from engine.cards.rules import STANDARD, WILD_TEXTS, Wild
from engine.errors import Illegal
from engine.odds.goals import PointsGoal, par
from engine.odds.scoring import Scoring
from lessons.grading.explanations.advice import rule
from lessons.grading.explanations.feedback import verdict_in_words
from lessons.grading.verdicts import ranked_keeps
from lessons.modes.video_poker import VideoPoker, new_machine_run
from lessons.stored.events import Next, Start
from lessons.stored.video_poker import Draw, MachineSetup, StartMachine, Totals
from lessons.wording.numbers import plural
from lessons.wording.pay_tables import machine_name
from trainer.felt.cards import card_back, hand
from trainer.felt.inputs import button, current, link, primary, sound_button
from trainer.felt.nodes import Child, Node, Scene, actions, details, el, note
from trainer.parts.controls import hint_button
from trainer.parts.hands import hand_made
from trainer.parts.odds_tables import hint_panel
from trainer.parts.playing import GamePage
from trainer.parts.strategy_address import choice_for
from trainer.parts.verdicts import feedback, why_panel

_TAP = "Tap the cards to hold."


def _scene(game: VideoPoker | None, record: Record) -> Scene:
    if game is None or game.left:
        return _idle(game)
    return _drawn(game) if game.swapped else _holding(game)


def _idle(game: VideoPoker | None) -> Scene:
    parts = [
        el(".hand.big", [card_back()] * HAND_SIZE),
        el(".talk", el("p", "Points only: nothing is at stake.")),
        actions(primary("Deal", Start())),
        el("p", "Every hold is compared with perfect play."),
    ]
    return Scene(_machine(game, (), parts), "idle")


def _holding(game: VideoPoker) -> Scene:
    deal, wild = game.deal, game.rules.wild
    best = ranked_keeps(deal, game.rules, game.goal)[0].keep if game.hint_shown else ()
    words = rule(deal, best, wild, game.goal) if game.hint_shown else _TAP
    parts = [
        hand(deal, ".big.holding", wild=wild, framed=best, fresh=deal, markable=True),
        el(".talk", el("p", _TAP)),
        actions(primary("Draw", Draw()), hint_button(game.hint_shown)),
        el("p.rule", words) if game.hint_shown else None,
    ]
    hint = hint_panel(deal, game.rules, game.goal) if game.hint_shown else None
    said = f"{short_name(deal, game.rules)}. {words}"
    return Scene(_machine(game, deal, parts, hint), f"{game.number}:holding", said)


def _drawn(game: VideoPoker) -> Scene:
    played, wild = game.played[-1], game.rules.wild
    verdict, row = played.judged.verdict, game.scoring.paying_row(played.final, wild)
    name = machine_name(row, wild) if row else "No win"
    parts = [
        hand(played.final, ".big.drawn", wild=wild, fresh=without(played.final, verdict.deal)),
        el(".talk", hand_made(name, played.final, wild, played.score) if row else el("p", name)),
        # The button is where Draw was, so that a thumb can stay on it.
        actions(primary("Deal", Start() if game.finished else Next())),
        feedback(verdict),
    ]
    said = f"{name}, {plural(played.score, 'point')}. {verdict_in_words(verdict)}"
    tree = _machine(game, played.final, parts, why_panel(verdict))
    return Scene(tree, f"{game.number}:drawn", said)


def _machine(game: VideoPoker | None, held: Cards, parts: Child, below: Child = None) -> Node:
    """Draws the video poker machine around `parts`: its pay table, its long-run payback, and other games.

    The row of the pay table that pays the `held` hand is highlighted.
    """
    table = _pay_table(game)
    wild = table.wild or Wild.NONE
    rules, goal = STANDARD.with_wild(wild), PointsGoal(table)
    paying = table.paying_row(held, wild) if held else None
    rows = (
        current(el("li", el("span", machine_name(row, wild)), el("b", f"{row.points:,}")), row == paying)
        for row in sorted(table.rows, key=lambda row: -row.points)
    )
    totals = game.totals if game else Totals()
    played = f"{totals.right:,} of {totals.unhinted:,} right · {plural(totals.points, 'point')}"
    felt = el(
        ".felt.machine",
        el(".status", el("h1", table.name), el("span", played if totals.hands else "")),
        _return(game, par(rules, goal)),
        el("ol.ladder.pays", rows, aria_label="Pay table"),
        parts,
    )
    card = link("Strategy card", "strategy", query=choice_for(rules, goal, full=True).query)
    about = el("span.note", f"{WILD_TEXTS[wild]}. " if wild.cards else None, card)
    footer = el(".row.apart", about, sound_button())
    is_idle = not held
    return el(".stack.narrow", felt, below, footer, _other_tables(table, is_open=is_idle))


def _return(game: VideoPoker | None, perfect: float) -> Node:
    if game is None or (own := game.own_return) is None:
        return el("p.return", "Perfect play returns ", el("b", f"{perfect:.2%}"))
    return el("p.return", "Your holds return ", el("b", f"{own:.2%}"), f" of a possible {perfect:.2%}")


def _other_tables(table: Scoring, *, is_open: bool) -> Node:
    others = (button(each.name, StartMachine(key)) for key, each in pay_tables().items() if each != table)
    about = (
        "The return is what your holds would pay in the long run, for each point played. It leaves out the "
        "luck of the cards, and hands with a hint."
    )
    return el(
        ".panel",
        details("Other games: deuces, joker, bonus", el(".row", others), is_open=is_open),
        details("What is the return?", note(about), button("Count afresh", StartMachine(afresh=True))),
    )


def _pay_table(game: VideoPoker | None) -> Scoring:
    return game.scoring if game else next(iter(pay_tables().values()))


def _begin(start: StartMachine, record: Record, rng: Random) -> MachineSetup:
    last = Sitting.load(record, VideoPoker).game
    if start.table and start.table not in pay_tables():
        raise Illegal("There is no such pay table.")
    table = pay_tables()[start.table] if start.table else _pay_table(last)
    return new_machine_run(table, None if start.afresh else last, rng)


PAGE = GamePage(VideoPoker, _scene, _begin, offers_hidden_games=False)
