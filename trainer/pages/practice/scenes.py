"""Hand practice: the invitation, a hand, and the run's summary."""

from collections.abc import Sequence

from engine.cards import without
from engine.names import short_name
from lessons.grading.explanations.advice import rule
from lessons.grading.explanations.feedback import rule_line, verdict_in_words
from lessons.grading.explanations.other_goal import Told, table_note, told_to_a_player_of_people
from lessons.grading.verdicts import ranked_keeps
from lessons.modes.practice import PlayedHand, Run, RunKind, best_run
from lessons.stored.events import Next, Start
from lessons.stored.practice import LENGTHS, RunResult, StartRun
from lessons.stored.settings import Settings
from lessons.wording.goals import for_goal
from lessons.wording.numbers import plural, signed
from trainer.felt.nodes import (
    Child,
    Node,
    Scene,
    button,
    details,
    el,
    hand,
    link,
    minis,
    primary,
    sort_button,
)
from trainer.pages.practice.status import run_status
from trainer.parts.challenge_scenes import GIVE_UP, GIVE_UP_WARNING, challenge_lead, invite_a_friend
from trainer.parts.controls import footer, hint_button, swap_button
from trainer.parts.hands import ROYAL, ladder
from trainer.parts.odds_tables import hint_panel
from trainer.parts.verdicts import calculator_link, feedback, verdict_head, why_panel

_HOW_TO_PLAY = {True: "Play it to beat one opponent.", False: "Play it for the most points."}


def invitation(settings: Settings) -> Scene:
    felt = el(
        ".felt",
        el("h1", "Hand practice"),
        hand(ROYAL, ".big", fresh=ROYAL),
        el(
            "p",
            "Five cards, one swap, and points for the hand you end with. You are graded on the swap, "
            "never on the luck.",
        ),
        _start_buttons(StartRun().length),
        el("p.note", f"{settings.rules.value.label}. ", link("Change", "settings")),
    )
    return Scene(el(".beside", felt, ladder(settings.scoring.value, settings.rules.value)), "invitation")


def _start_buttons(usual: int) -> Node:
    def start(length: int) -> Node:
        label, event = f"Play {length} hands", StartRun(length)
        return primary(label, event) if length == usual else button(label, event)

    return el(".actions", map(start, LENGTHS))


def choosing(run: Run) -> Scene:
    name = short_name(run.deal, run.rules)
    best = ranked_keeps(run.deal, run.rules, run.lead_goal)[0].keep if run.hint_shown else ()
    words = "Pick the cards to swap, or keep them all."
    if run.hint_shown:
        words = rule(run.deal, best, run.rules.wild, run.lead_goal)
    felt = el(
        ".felt",
        run_status(run),
        challenge_lead(run.setup.challenge, is_first_hand=run.number == 0),
        el("h2", name),
        hand(
            run.deal,
            ".big",
            wild=run.rules.wild,
            framed=best,
            fresh=run.deal,
            markable=True,
        ),
        el(
            ".talk",
            el("p", words),
            None if run.hint_shown else el("p.note", _HOW_TO_PLAY[run.setup.for_people]),
        ),
        el(".actions", swap_button(run.deal, run.rules), hint_button(run.hint_shown), sort_button()),
    )
    title = f"The best keeps {for_goal(run.lead_goal)}"
    hint = hint_panel(run.deal, run.rules, run.lead_goal, title) if run.hint_shown else None
    tree = el(
        ".beside", el(".stack", felt, hint), ladder(run.goal.scoring, run.rules, run.deal), _footer(run)
    )
    return Scene(tree, f"{run.number}:choosing", f"Hand {run.number + 1}: {name}. {words}")


def drawn(run: Run) -> Scene:
    played = run.played[-1]
    verdict, name = played.judged.verdict, short_name(played.final, run.rules)
    new_cards, told = without(played.final, verdict.deal), _told(played, run)
    warning = None if run.setup.for_people else table_note(verdict)
    felt = el(
        ".felt",
        run_status(run),
        challenge_lead(run.setup.challenge, is_first_hand=run.number == 0),
        el("h2", name, el("span.gain", f"+{played.score:,}")),
        hand(played.final, ".big.drawn", wild=run.rules.wild, fresh=new_cards),
        feedback(told.verdict, _head(played), told.rule, told.price),
        el(
            ".actions",
            primary("Next hand" if len(run.played) < run.length else "See the result", Next()),
        ),
        el("p.note", warning) if warning else None,
    )
    ranking = ladder(run.goal.scoring, run.rules, played.final)
    said = f"{verdict_in_words(verdict, told.rule)} {name}, {plural(played.score, 'point')}."
    return Scene(
        el(".beside", el(".stack", felt, why_panel(told.verdict)), ranking, _footer(run)),
        f"{run.number}:drawn",
        said,
    )


def _told(played: PlayedHand, run: Run) -> Told:
    verdict = played.judged.verdict
    return (
        told_to_a_player_of_people(verdict, run.goal)
        if run.setup.for_people
        else Told(verdict, rule_line(verdict))
    )


def _head(played: PlayedHand) -> list[Child]:
    return verdict_head(played.judged.verdict, naming_goal=True)


def _footer(run: Run) -> Node:
    if run.setup.challenge:
        return footer(run.rules.label, GIVE_UP, GIVE_UP_WARNING)
    return footer(run.rules.label, "End this run")


def summary(run: Run, results: Sequence[RunResult], *, leads_to_today: bool = False) -> Scene:
    """`results` are those of all finished runs, this one last."""
    unguided = run.played[1:] if run.setup.guided else run.played
    told = sum(played.decision.right and played.decision.hints > 0 for played in unguided)
    right = sum(played.decision.right for played in run.played) - told
    split = run.split.rounded(run.total)
    parts = {
        "par": f"{split.par:,.2f}",
        "luck of the deal": signed(split.deal_luck),
        "lost by your keeps": signed(-split.loss),
        "luck of the draw": signed(split.draw_luck),
    }
    the_sum = [
        el(".sum", (el("", el("b", figure), label) for label, figure in parts.items())),
        el(
            "p.note",
            "These four add up to your score. Par is what perfect play averages, and only your keeps "
            "are up to you.",
            _spent_on_winning(run),
        ),
    ]
    count = f"{right} of {run.length}"
    were_right = " keeps right" + (f", and {told} more with the hint" if told else "")
    # The large figure is what the learner plays for.
    keeps_style, score_style = ("span.total", "b") if run.setup.for_people else ("span", "span.total")
    felt = el(
        ".felt",
        el("h2", el(keeps_style, count), were_right),
        el("p", el(score_style, f"{run.total:,}"), " point" if run.total == 1 else " points"),
        el("p.best", _record_line(run.summary(), results[:-1])),
        details("How much was luck?", el(".stack", the_sum)) if run.setup.for_people else the_sum,
        _after_the_first_run(run) if leads_to_today else _start_buttons(run.length),
        invite_a_friend(run),
    )
    hands = el(
        ".panel", el("h3", "Hand by hand"), el("ol.lines", (_hand_line(played, run) for played in run.played))
    )
    return Scene(
        el(".stack", felt, hands), "summary", f"Run over: {plural(run.total, 'point')}, {count}{were_right}."
    )


def _spent_on_winning(run: Run) -> str:
    for_winning = (each for each in run.played if each.decision.right and each.judged.goal != run.goal)
    spent = round(sum(each.points.loss for each in for_winning), 2)
    return f" Playing to win, which is no miss, cost {spent:,.2f} of the points lost." if spent else ""


def _after_the_first_run(run: Run) -> list[Child]:
    today = link("Start today's five minutes", "today", ".action.primary", start=Start(), key="Enter")
    other_aim = el("p.note", "The advice is for playing people. ", link("Here for high scores?", "settings"))
    return [
        el("p", "That is the draw, the heart of the game. Five minutes a day will teach you the rest."),
        el(".actions", today, button(f"Play {LENGTHS[0]} more hands", StartRun())),
        other_aim if run.setup.for_people else None,
    ]


def _record_line(result: RunResult, earlier: Sequence[RunResult]) -> str:
    def hints(run: RunResult) -> str:
        return "with hints" if run.hinted else "without hints"

    kind, length = RunKind.of(result), result.length
    if best_run(earlier, kind) is None:
        return f"Your first {length}-hand run: now you have a score to beat."
    # A run without hints is measured only against its like.
    best = best_run([each for each in earlier if result.hinted or not each.hinted], kind)
    if best is None:
        return f"Your first {length}-hand run without hints: now you have a score to beat."
    if result.total > best.total:
        return f"A new best for {length} hands ({hints(result)})! The old one was {best.total:,}."
    return f"Played {hints(result)}. Your best for {length} hands is {best.total:,} ({hints(best)})."


def _hand_line(played: PlayedHand, run: Run) -> Node:
    verdict = played.judged.verdict
    ending = f"{short_name(played.final, verdict.rules)}, +{played.score:,}"
    return el(
        "li",
        el(".row.apart", el("span", minis(verdict.deal), " → ", minis(played.final)), el("b", ending)),
        el("p.note", _head(played)),
        el(
            "p.note",
            _told(played, run).rule,
            _help_used(played, run),
            calculator_link(verdict),
        ),
    )


def _help_used(played: PlayedHand, run: Run) -> str:
    if not played.decision.hints:
        return " "
    return " With help. " if run.setup.guided and played is run.played[0] else " Hint used. "
