"""The scenes of Today, the daily five-minute round, and of Review, which goes over past mistakes."""

from datetime import timedelta

from engine.cards.rules import Rules
from lessons.modes.course.reading import Lesson
from lessons.modes.review import Review
from lessons.modes.today import Today
from lessons.progress.daily import LENGTH
from lessons.progress.mastery import Mastery
from lessons.progress.schedule import DAILY_CAP
from lessons.progress.strength import State
from lessons.stored.events import Start
from lessons.stored.today import Purpose, TodayItem
from lessons.wording.numbers import days_ago
from trainer.felt.cards import prose
from trainer.felt.inputs import button, link, primary
from trainer.felt.nodes import Child, Node, Scene, actions, cheer, details, el, note, panel, table
from trainer.parts.controls import lesson_link
from trainer.parts.habit import GO_OVER, Day, week
from trainer.parts.mastery import mastered_note, mastery_bar
from trainer.parts.questions import Framing, lead_line, question_scene
from trainer.parts.round_end import round_end

_LINES_IN_VIEW = 3
_CORNERS = {
    Purpose.SLIP: "Review",
    Purpose.NEW: "New",
    Purpose.REMINDER: "Reminder",
    Purpose.PRACTICE: "Practice",
    Purpose.REFRESHER: "Refresher",
}


def invitation(day: Day, page: str) -> Scene:
    """Returns the start screen of Today or of Review, as `page` says, with the mistakes that are due."""
    words = f"{LENGTH} questions in about five minutes: something new, something shaky, and whatever is due."
    if day.is_done and day.review.today:
        words = "If you have a minute more, have another go at what you missed."
    elif day.is_done:
        words = "Come back tomorrow, and we will see what stuck."
    felt = el(
        ".felt",
        el("h1", "Done for today" if day.is_done else "Today"),
        week(day.days_played, day.today),
        el("p", words),
        actions(_onward(day, page)),
    )
    return Scene(el(".stack", felt, _mistakes(day)), "invitation")


def _onward(day: Day, page: str) -> list[Node]:
    """Draws a button for each thing that the learner can do next. The first is the main one."""
    five_minutes = "Five more minutes" if day.is_done else "Start today's five minutes"
    ways = [(five_minutes, Today.mode)]
    if day.review.today:
        is_first = day.is_done or page == Review.mode
        ways.insert(0 if is_first else 1, (GO_OVER, Review.mode))
    elif day.is_done:
        ways.insert(0, ("See your progress", "progress"))

    def way(label: str, to: str, is_main: bool) -> Node:
        if to == page:
            return primary(label, Start()) if is_main else button(label, Start())
        style, key = (".action.primary", "Enter") if is_main else (".action", "")
        return link(label, to, style, start=None if to == "progress" else Start(), key=key)

    return [way(label, to, not place) for place, (label, to) in enumerate(ways)]


def _mistakes(day: Day) -> Node:
    plan, tomorrow = day.review, day.today + timedelta(days=1)
    due = [el("li", each.slip.title) for each in plan.today]
    later = [[each.slip.title, days_ago(max(each.due, tomorrow), day.today)] for each in plan.later]
    nothing = "Nothing is due. What you miss in any game comes back here, just before you would forget it."
    if plan.done_today >= DAILY_CAP:
        nothing = (
            f"That's all for today: never more than {DAILY_CAP} a day. Nothing piles up if you skip one."
        )
    return panel(
        "Due for review" if due else "Review",
        el("ol.lines", due) if due else note(nothing),
        details("Coming back later", table(("What", "When"), later)) if later else None,
    )


def asking(game: Today, own: Rules) -> Scene:
    """Returns the scene for the current question, with why it is asked. `own` is the learner's rules."""
    item = game.item
    lead = _lead(item) if item and not game.answered else None
    onward = "Finish" if game.answered and not game.may_ask else ""
    corner = _CORNERS[item.purpose] if item else "Retry"
    return question_scene(game, own, corner, Framing(lead=lead, onward=onward))


def _lead(item: TodayItem) -> Child:
    if item.purpose not in (Purpose.NEW, Purpose.REMINDER):
        return lead_line(item.words)
    heading = "A new idea" if item.purpose == Purpose.NEW else "A reminder"
    earlier = None
    if item.earlier:
        lines = el("ol", (el("li", line) for line in item.earlier))
        is_short = len(item.earlier) <= _LINES_IN_VIEW
        earlier = details("These come first, if you hold one", lines, is_open=is_short)
    return el(".paper.idea", el("h3", heading), el("p", prose(item.words)), earlier)


def ended(game: Today, day: Day, mastery: Mastery, solid: Child, lesson: Lesson | None) -> Scene:
    """Returns the end screen of Today: the result, the streak, progress, and what was new.

    `solid` announces any skills just mastered, and `lesson` is the course's next unfinished one.
    """
    news = [solid, week(day.days_played, day.today), el("p", _tomorrow(mastery))]
    more = [mastery_bar(mastery), mastered_note(mastery), _in_a_hurry(lesson) if lesson else None]
    result = round_end(game, news, _onward(day, Today.mode), more, top=cheer("Done for today"), retries=False)
    return Scene(
        el(".stack", result.tree, _new_today(game, mastery)), "end", f"Done for today. {result.announce}"
    )


def review_ended(review: Review, day: Day, solid: Child) -> Scene:
    onward: Child = _onward(day, Review.mode)
    if review.setup.of_a_match:
        page = "friends" if review.setup.with_friends else "table"
        onward = link("Back to your match", page, ".action.primary", key="Enter")
    result = round_end(review, solid, onward)
    return Scene(el(".stack", result.tree, _mistakes(day)), result.key, result.announce)


def _in_a_hurry(lesson: Lesson) -> Node:
    onward = lesson_link(lesson.title, lesson.slug)
    return note("A game coming up? The course goes faster, betting and all. Next lesson: ", onward)


def _tomorrow(mastery: Mastery) -> str:
    if mastery.having(State.LEARNING):
        return "Come back tomorrow to make it stick."
    if mastery.having(State.NEW):
        return "Tomorrow brings something new."
    return "Your whole map is solid. From now on, Today keeps it fresh."


def _new_today(game: Today, mastery: Mastery) -> Node | None:
    new = {item.about for item in game.setup.items if item.purpose == Purpose.NEW}
    told = [el("li", el("p", prose(each.skill.tell()))) for each in mastery.path if each.skill.key in new]
    return panel("New today", el("ol.lines", told)) if told else None
