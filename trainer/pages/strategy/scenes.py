from collections.abc import Mapping
from dataclasses import replace

from engine.cards.card import Cards
from engine.odds.goals import PointsGoal, TableGoal
from engine.odds.opponents import MAX_OPPONENTS
from engine.strategy.words import HOW_TO_READ
from lessons.grading.card.report import Flaw, Report, report
from lessons.grading.explanations.advice import instruction
from lessons.stored.quiz import CardLine, StartQuiz
from lessons.stored.scorings import StoredGoal
from lessons.stored.settings import Settings
from lessons.stored.values import RulesCode
from lessons.wording.goals import GOAL_NAMES, loss_text, worth_heading, worth_text
from lessons.wording.numbers import deals_in, share_kept
from trainer.felt.inputs import current, link, print_button
from trainer.felt.nodes import Child, Node, Scene, actions, details, el, note
from trainer.pages.strategy.comparison import COMPARISON
from trainer.parts.card_lines import card_lines, card_of, card_title, kept_of
from trainer.parts.sheet import sheet
from trainer.parts.strategy_address import CardChoice, chart_query

_MORE_OPPONENTS = (
    "Learn the card for one opponent first. The more players pay to draw, the more a draw is worth."
)


def strategy(choice: CardChoice, settings: Settings) -> Scene:
    """Shows the chosen strategy card, what it gives up against perfect play, and links to other cards."""
    card = card_of(choice)
    priced = report(card, choice.rules, choice.goal)

    def drill(place: int) -> Node:
        line = CardLine(RulesCode.of(choice.rules), StoredGoal.of(choice.goal), choice.full, place)
        label: Child = ["Drill", el("span.unseen", f" line {place + 1}")]
        return link(label, "quiz", ".action", start=StartQuiz(line=line))

    paper = el(
        ".paper",
        el("h2", card_title(choice)),
        el("p", HOW_TO_READ),
        card_lines(card, priced, drill),
        note(priced.notes),
    )
    compare = link(COMPARISON, "strategy", ".action", query=replace(choice, compared=True).query)
    felt = el(
        ".felt",
        el("h1", "Strategy card"),
        sides(on_betting=False),
        paper,
        _price(choice, priced),
        actions(print_button("Print it for a home game"), compare),
        _choices(choice),
        _terms(choice, settings),
    )
    screen = el(".stack.on-screen", felt, _exceptions(choice, priced))
    return Scene(el("", screen, sheet(choice)), announce=card_title(choice))


def _switch(legend: str, options: Mapping[str, CardChoice], chosen: CardChoice) -> Node:
    links = (
        current(link(label, "strategy", query=option.query), option == chosen)
        for label, option in options.items()
    )
    return switch(legend, links)


def _choices(choice: CardChoice) -> Node:
    goals = {
        GOAL_NAMES[TableGoal.name]: replace(choice, for_points=False),
        GOAL_NAMES[PointsGoal.name]: replace(choice, for_points=True),
    }
    lengths = {"Short": replace(choice, full=False), "Full": replace(choice, full=True)}
    tables = {
        str(count): replace(choice, people=replace(choice.people, opponents=count))
        for count in range(1, MAX_OPPONENTS + 1)
    }
    fuller = [_switch("Opponents at the draw", tables, choice), note(_MORE_OPPONENTS)]
    switches = el(".switches", _switch("Goal", goals, choice), _switch("Card", lengths, choice))
    is_unusual = choice.full or choice.people != TableGoal()
    others = el(".stack", switches, None if choice.for_points else el(".switches", fuller))
    return details("Other cards", others, is_open=is_unusual or choice.for_points)


def _price(choice: CardChoice, priced: Report) -> Node:
    if choice.for_points:
        worths = (
            f"The card averages {priced.value:,.4f} points a hand, and perfect play {priced.perfect:,.4f}."
        )
        how = "Both are exact, counted over every possible deal and draw."
    else:
        value, perfect = (worth_text(each, choice.goal) for each in (priced.value, priced.perfect))
        worths = f"{worth_heading(choice.goal)}: {value} by the card, and {perfect} by perfect play."
        how = "Both are counted over every deal and draw."
    right = f"Its keep is the best one, or just as good, on {share_kept(priced.right)} of deals."
    ending = "." if choice.for_points else " (estimate)."
    return el(
        ".talk",
        el("p.price", "These lines are worth ", el("b", share_kept(priced.kept)), " of perfect play", ending),
        note("Follow them, and you are never marked wrong."),
        details("How that is counted", note(f"{worths} {how} {right}")),
    )


def _terms(choice: CardChoice, settings: Settings) -> Node:
    own = replace(choice, rules=settings.rules.value, points=PointsGoal(settings.scoring.value))
    if (own.rules, own.goal) == (choice.rules, choice.goal):
        return note(f"{choice.rules.label}. ", link("Change", "settings"))
    return note("This card is not for your settings. ", link("Show mine", "strategy", query=own.query))


def _keep_row(label: str, deal: Cards, keep: Cards) -> Node:
    return el(".row.apart", el("span.note", label), kept_of(deal, keep))


def _exceptions(choice: CardChoice, priced: Report) -> Node:
    def row(flaw: Flaw) -> Node:
        deal, keep = flaw.example
        return el(
            ".stack",
            el("p", el("b", instruction(deal, flaw.best, choice.rules.wild))),
            _keep_row(f"Line {flaw.place + 1} keeps", deal, keep),
            _keep_row("Better here", deal, flaw.best),
            note(f"On {deals_in(flaw.chance)}, at a cost of {loss_text(flaw.loss, choice.goal)}."),
        )

    words = "On these deals another keep is better still. You need not learn them."
    if not priced.exceptions:
        words = "There are none: on every deal, this card's keep is the best or just as good."
    rows = el(".stack", note(words), el(".halves", map(row, priced.exceptions)))
    return el(".panel", details("Fine points", rows))


def switch(legend: str, links: Child) -> Node:
    """Draws a labelled row of links to choose between."""
    return el(".switch", el("span.note", legend), el("", links), role="group", aria_label=legend)


def sides(*, on_betting: bool) -> Node:
    """Draws the links that switch between the page's two sides: what to keep, and when to bet."""
    links = [
        current(link("What to keep", "strategy"), not on_betting),
        current(link("When to bet", "strategy", query=chart_query()), on_betting),
    ]
    return el(".switches", el(".switch", el("", links), role="group", aria_label="Side of the card"))
