from datetime import date

from data.store.challenges import tries_at
from data.store.record import Record
from lessons.modes.challenges import daily_deal
from trainer.felt.nodes import Child, Node, el, icon
from trainer.parts.challenge_address import challenge_link
from trainer.parts.standings import marks


def daily_door(record: Record, today: date) -> Node:
    """Draws the link to the day's challenge, with the learner's result if they have one."""
    daily = daily_deal(today)
    tries = tries_at(record, daily)
    first = next((each for each in tries if each.is_complete), None)
    said: Child = "Five tricky hands, the same for everyone today."
    onward = "Go on ›" if tries else "Deal ›"
    if first:
        said, onward = [marks(first.card.marks), f" {first.card}. New cards tomorrow."], "Result ›"
    words = el(".stack", el("b", icon("swords"), "The daily deal"), el("span.note", said))
    return challenge_link([words, el("span.go", onward)], daily, ".panel.daily")
