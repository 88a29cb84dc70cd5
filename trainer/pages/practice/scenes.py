"""Hand practice: the invitation, a hand, and the run's summary."""

from collections.abc import Sequence

from engine.cards import without
from engine.names import short_name
from lessons.grading.explanations.advice import rule
from lessons.grading.explanations.feedback import rule_line, table_note, verdict_in_words
from lessons.grading.verdicts import ranked_keeps
from lessons.modes.practice import PlayedHand, Run, RunKind, best_run
from lessons.stored.events import Next
from lessons.stored.practice import LENGTHS, RunResult, StartRun
from lessons.stored.settings import Settings
from lessons.wording.numbers import plural, signed
from trainer.felt.nodes import Node, Scene, button, el, hand, link, minis, primary
from trainer.parts.controls import footer, hint_button, status, swap_button
from trainer.parts.hands import ROYAL, ladder
from trainer.parts.odds_tables import hint_panel
from trainer.parts.verdicts import calculator_link, feedback, verdict_head, why_panel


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
    keeps = ranked_keeps(run.deal, run.rules, run.goal)
    name = short_name(run.deal, run.rules)
    best = keeps[0].keep
    words = "Pick the cards to swap, or keep them all."
    if run.hint_shown:
        words = rule(run.deal, best, run.rules.wild, run.goal)
    felt = el(
        ".felt",
        _status(run),
        el("h2", name),
        hand(
            run.deal,
            ".big",
            wild=run.rules.wild,
            framed=best if run.hint_shown else (),
            fresh=run.deal,
            markable=True,
        ),
        el(".talk", el("p", words)),
        el(".actions", swap_button(run.deal, run.rules), hint_button(run.hint_shown)),
    )
    hint = hint_panel(run.deal, run.rules, run.goal, "The best keeps for points") if run.hint_shown else None
    tree = el(
        ".beside", el(".stack", felt, hint), ladder(run.goal.scoring, run.rules, run.deal), _footer(run)
    )
    return Scene(tree, f"{run.number}:choosing", f"Hand {run.number + 1}: {name}. {words}")


def drawn(run: Run) -> Scene:
    played = run.played[-1]
    verdict, name = played.judged.verdict, short_name(played.final, run.rules)
    new_cards = without(played.final, verdict.deal)
    note = table_note(verdict)
    felt = el(
        ".felt",
        _status(run),
        el("h2", name, el("span.gain", f"+{played.score:,}")),
        hand(played.final, ".big.drawn", wild=run.rules.wild, fresh=new_cards),
        feedback(verdict),
        el(
            ".actions",
            primary("Next hand" if len(run.played) < run.length else "See the result", Next()),
        ),
        el("p.note", note) if note else None,
    )
    ranking = ladder(run.goal.scoring, run.rules, played.final)
    said = f"{verdict_in_words(verdict)} {name}, {plural(played.score, 'point')}."
    return Scene(
        el(".beside", el(".stack", felt, why_panel(verdict)), ranking, _footer(run)),
        f"{run.number}:drawn",
        said,
    )


def _status(run: Run) -> Node:
    answers = [played.decision.right for played in run.played]
    return status(
        f"Hand {run.number + 1} of {run.length}",
        answers,
        run.length,
        ["Score ", el("b.score", f"{run.total:,}")],
        asking=not run.swapped,
    )


def _footer(run: Run) -> Node:
    return footer(run.rules.label, "End this run")


def summary(run: Run, results: Sequence[RunResult]) -> Scene:
    """`results` are those of all finished runs, this one last."""
    told = sum(played.decision.right and played.decision.hints > 0 for played in run.played)
    right = sum(played.decision.right for played in run.played) - told
    split = run.split.rounded(run.total)
    parts = {
        "par": f"{split.par:,.2f}",
        "luck of the deal": signed(split.deal_luck),
        "lost by your keeps": signed(-split.loss),
        "luck of the draw": signed(split.draw_luck),
    }
    headline = f"{right} of {run.length} keeps right" + (f", and {told} more with the hint" if told else "")
    felt = el(
        ".felt",
        el("h2", headline),
        el("p", el("span.total", f"{run.total:,}"), " point" if run.total == 1 else " points"),
        el("p.best", _record_line(run.summary(), results[:-1])),
        el(".sum", (el("", el("b", figure), label) for label, figure in parts.items())),
        el(
            "p.note",
            "These four add up to your score. Par is what perfect play averages, and only your keeps "
            "are up to you.",
        ),
        _start_buttons(run.length),
    )
    hands = el(
        ".panel", el("h3", "Hand by hand"), el("ol.lines", (_hand_line(played) for played in run.played))
    )
    return Scene(el(".stack", felt, hands), "summary", f"Run over: {plural(run.total, 'point')}, {headline}.")


def _record_line(result: RunResult, earlier: Sequence[RunResult]) -> str:
    def hints(run: RunResult) -> str:
        return "with hints" if run.hinted else "without hints"

    best, length = best_run(earlier, RunKind.of(result)), result.length
    if best is None:
        return f"Your first {length}-hand run, and so your best ({hints(result)})."
    if result.total > best.total:
        return f"A new best for {length} hands ({hints(result)})! The old one was {best.total:,}."
    best = best_run([best, result], RunKind.of(result)) or best
    return f"Played {hints(result)}. Your best for {length} hands is {best.total:,} ({hints(best)})."


def _hand_line(played: PlayedHand) -> Node:
    verdict = played.judged.verdict
    ending = f"{short_name(played.final, verdict.rules)}, +{played.score:,}"
    return el(
        "li",
        el(".row.apart", el("span", minis(verdict.deal), " → ", minis(played.final)), el("b", ending)),
        el(
            "p.note",
            verdict_head(verdict),
            " ",
            rule_line(verdict),
            " Hint used. " if played.decision.hints else " ",
            calculator_link(verdict),
        ),
    )
