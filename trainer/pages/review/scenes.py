from datetime import datetime, timedelta

from lessons.modes.review import Review
from lessons.progress.schedule import DAILY_CAP, Plan, why_asking
from lessons.stored.events import Start
from lessons.wording.numbers import days_ago, plural
from trainer.felt.nodes import Child, Node, Scene, el, link, primary, table
from trainer.parts.round_end import round_end


def _state(plan: Plan) -> tuple[str, Child]:
    if plan.today:
        start = primary("Start the review", Start())
        return f"{plural(len(plan.today), 'slip')} to go over.", start
    elsewhere = [
        link("Take a quiz", "quiz", ".action.primary", key="Enter"),
        link("Drill the rankings", "drills", ".action"),
    ]
    if plan.done_today >= DAILY_CAP:
        return "That's all for today. Nothing piles up if you skip a day.", elsewhere
    if plan.later:
        return "Nothing is due. What you missed comes back just before you would forget it.", elsewhere
    return "Nothing to review yet. What you miss in any game comes back here.", elsewhere


def _later(plan: Plan, now: datetime) -> Node | None:
    today, tomorrow = now.date(), now.date() + timedelta(days=1)
    rows = [[each.slip.title, days_ago(max(each.due, tomorrow), today)] for each in plan.later]
    return el(".panel", el("h3", "Coming back later"), table(("What", "When"), rows)) if rows else None


def invitation(plan: Plan, now: datetime) -> Scene:
    """Returns the start screen, which lists the slips that are due now and later."""
    words, actions = _state(plan)
    note = el("p.note", f"Never more than {DAILY_CAP} questions a day.")
    felt = el(".felt", el("h1", "Review"), el("p", words), el(".actions", actions), note)
    items = [el("li", el("b", each.slip.title), el("p.note", why_asking(each))) for each in plan.today]
    due = el(".panel", el("h3", "Due now"), el("ol.lines", items)) if items else None
    return Scene(el(".stack", felt, due, _later(plan, now)), "invitation")


def ended(review: Review, plan: Plan, now: datetime) -> Scene:
    """Returns the scene for the end of a review, with the slips that will come back later."""
    words, actions = _state(plan)
    scene = round_end(review, el("p", words), actions)
    return Scene(el(".stack", scene.tree, _later(plan, now)), scene.key, scene.announce)
