from collections.abc import Sequence

from engine.cards.card import without
from engine.cards.names import short_name
from engine.odds.goals import TABLE
from lessons.grading.explanations.advice import rule
from lessons.grading.explanations.feedback import rule_line, verdict_in_words
from lessons.grading.verdicts import ranked_keeps
from lessons.modes.first_run import told_before
from lessons.modes.practice import PlayedHand, Run, RunKind, best_run
from lessons.stored.events import Next, Start
from lessons.stored.practice import LENGTHS, RunResult, StartRun
from lessons.stored.settings import Settings
from lessons.wording.numbers import plural, signed
from trainer.felt.cards import hand, minis
from trainer.felt.inputs import button, link, primary, sort_button
from trainer.felt.nodes import Child, Node, Scene, actions, cheer, details, el, note, panel, when
from trainer.parts.challenge_scenes import GIVE_UP, GIVE_UP_WARNING, challenge_lead, invite_a_friend
from trainer.parts.controls import footer, grade_badge, hint_button, status, swap_button
from trainer.parts.hands import ROYAL, hand_made, scoring_panel
from trainer.parts.odds_tables import hint_panel
from trainer.parts.verdicts import calculator_link, feedback, goal_line, why_panel
from trainer.parts.video_poker_address import video_poker_link

_TAP = "Tap the cards to swap."


def invitation(settings: Settings) -> Scene:
    """Returns the start screen, with a button for each length of run."""
    felt = el(
        ".felt",
        el("h1", "Hand practice"),
        hand(ROYAL, ".big", fresh=ROYAL),
        el("p", "Five cards and one swap. You are graded on what you keep, never on your luck."),
        _start_buttons(StartRun().length),
        el("p", "Or play on without end: ", video_poker_link("Video poker")),
        note(f"{settings.rules.value.label}. ", link("Change", "settings")),
    )
    ranking = scoring_panel(settings.scoring.value, settings.rules.value)
    return Scene(el(".beside", felt, ranking), "invitation")


def _start_buttons(usual: int) -> Node:
    def start(length: int) -> Node:
        label, event = f"Play {length} hands", StartRun(length)
        return primary(label, event) if length == usual else button(label, event)

    return actions(map(start, LENGTHS))


def run_status(run: Run) -> Node:
    return status(
        f"Hand {run.number + 1} of {run.length}",
        [played.decision.right for played in run.played],
        run.length,
        ["Score ", el("b.score", f"{run.total:,}")],
        asking=not run.swapped,
    )


def choosing(run: Run) -> Scene:
    """Returns the scene in which the learner picks the cards to swap."""
    name, words = short_name(run.deal, run.rules), _TAP
    if run.is_told:
        name, words = told_before(run.deal, run.rules, run.goal)
    best = ranked_keeps(run.deal, run.rules, run.goal)[0].keep if run.hint_shown else ()
    if run.hint_shown:
        words = rule(run.deal, best, run.rules.wild, run.goal)
    felt = el(
        ".felt",
        run_status(run),
        challenge_lead(run.setup.challenge, is_first_hand=run.number == 0),
        goal_line(run.goal),
        el("h2", name),
        hand(run.deal, ".big", wild=run.rules.wild, framed=best, fresh=run.deal, markable=True),
        el(".talk" + when(run.is_told, "guide"), el("p", words), note(_TAP) if run.is_told else None),
        actions(swap_button(run.deal, run.rules), hint_button(run.hint_shown), sort_button()),
    )
    hint = hint_panel(run.deal, run.rules, run.goal) if run.hint_shown else None
    tree = el(
        ".beside", el(".stack", felt, hint), scoring_panel(run.scoring, run.rules, run.deal), _footer(run)
    )
    return Scene(tree, f"{run.number}:choosing", f"Hand {run.number + 1}: {name}. {words}")


def drawn(run: Run) -> Scene:
    """Returns the scene after the swap: the final hand, its score and the grade of the keep."""
    played = run.played[-1]
    verdict, name = played.judged.verdict, short_name(played.final, run.rules)
    new_cards = without(played.final, verdict.deal)
    felt = el(
        ".felt",
        run_status(run),
        goal_line(verdict.goal),
        hand_made(name, played.final, run.rules.wild, played.score),
        hand(played.final, ".big.drawn", wild=run.rules.wild, fresh=new_cards),
        feedback(verdict),
        actions(primary("Next hand" if len(run.played) < run.length else "See the result", Next())),
    )
    ranking = scoring_panel(run.scoring, run.rules, played.final)
    said = f"{verdict_in_words(verdict)} {name}, {plural(played.score, 'point')}."
    tree = el(".beside", el(".stack", felt, why_panel(verdict)), ranking, _footer(run))
    return Scene(tree, f"{run.number}:drawn", said)


def _footer(run: Run) -> Node:
    if run.setup.challenge:
        return footer(run.rules.label, GIVE_UP, GIVE_UP_WARNING)
    return footer(run.rules.label, "End this run")


def summary(
    run: Run, results: Sequence[RunResult], solid: Child = None, *, leads_to_today: bool = False
) -> Scene:
    """Returns the scene for the end of a run: keeps right, the score, how much was luck, and each hand.

    `results` are those of all finished runs, this one last. `solid` announces any skills just mastered.
    """
    told = sum(played.decision.right and played.decision.hints > 0 for played in run.played)
    right = sum(played.decision.right for played in run.played) - told
    split = run.split.rounded(run.total)
    parts = {
        "par": f"{split.par:,.2f}",
        "luck of the deal": signed(split.deal_luck),
        "your keeps": signed(-split.loss),
        "luck of the draw": signed(split.draw_luck),
    }
    the_sum = [
        el(".sum", (el("", el("b", figure), label) for label, figure in parts.items())),
        note("These four add up to your score. Par is what perfect play for points averages."),
    ]
    count = f"{right} of {run.length}"
    were_right = " keeps right" + (f", plus {told} with a hint" if told else "")
    # The large figure is what the learner plays for.
    keeps_style, score_style = ("span.total", "b") if run.goal == TABLE else ("span", "span.total")
    felt = el(
        ".felt",
        el("h2", el(keeps_style, count), were_right),
        el("p", el(score_style, f"{run.total:,}"), " point" if run.total == 1 else " points"),
        None if leads_to_today else _record_line(run.summary(), results[:-1]),
        solid,
        details("How much was luck?", el(".stack", the_sum)) if run.goal == TABLE else the_sum,
        _after_the_first_run() if leads_to_today else [_start_buttons(run.length), invite_a_friend(run)],
    )
    hands = panel("Hand by hand", el("ol.lines", map(_hand_line, run.played)))
    said = f"Run over: {plural(run.total, 'point')}, {count}{were_right}."
    return Scene(el(".stack", felt, hands), "summary", said)


def _after_the_first_run() -> list[Child]:
    today = link("Start today's five minutes", "today", ".action.primary", start=Start(), key="Enter")
    return [
        el("p", "That is how the draw works. Five minutes a day will teach you the rest."),
        actions(today, button(f"Play {LENGTHS[0]} more hands", StartRun())),
    ]


def _record_line(result: RunResult, earlier: Sequence[RunResult]) -> Node:
    def hints(run: RunResult) -> str:
        return "with hints" if run.hinted else "without hints"

    kind, length = RunKind.of(result), result.length
    if best_run(earlier, kind) is None:
        return el("p.best", f"Your first {length}-hand run: now you have a score to beat.")
    # A run without hints is compared only with other runs without hints.
    best = best_run([each for each in earlier if result.hinted or not each.hinted], kind)
    if best is None:
        return el("p.best", f"Your first {length}-hand run without hints: now you have a score to beat.")
    if result.total > best.total:
        return cheer(f"A new best for {length} hands ({hints(result)})! The old one was {best.total:,}.")
    return el(
        "p.best", f"Played {hints(result)}. Your best for {length} hands is {best.total:,} ({hints(best)})."
    )


def _hand_line(played: PlayedHand) -> Node:
    verdict = played.judged.verdict
    ending = f"{short_name(played.final, verdict.rules)}, +{played.score:,}"
    return el(
        "li",
        el(".row.apart", el("span", minis(verdict.deal), " → ", minis(played.final)), el("b", ending)),
        note(
            grade_badge(verdict.grade),
            f" {rule_line(verdict)}{' Hint used.' if played.decision.hints else ''} ",
            None if verdict.grade.right else calculator_link(verdict),
        ),
    )
