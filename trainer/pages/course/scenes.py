"""The course: its list of lessons, their examples, and their questions."""

from data.shipped.solution import shipped_solution
from engine.cards import Cards, without
from engine.names import short_name
from engine.rules import Rules
from engine.showdown import showdown
from lessons.modes.course.checks import Check, next_lesson
from lessons.modes.course.reading import Example, Lesson, course
from lessons.modes.course.solved import bluff_shares, opening_shares
from lessons.stored.course import StartCheck
from lessons.wording.numbers import percent, plural
from lessons.wording.table_talk import drew
from trainer.felt.nodes import Child, Node, Scene, el, hand, link, primary, table
from trainer.parts.hands import ranking_list, shown_hands
from trainer.parts.questions import question_scene
from trainer.parts.round_end import round_end


def lesson_link(label: Child, lesson: Lesson, style: str, key: str = "") -> Node:
    return link(label, "course", style, query={"lesson": lesson.slug}, key=key)


def contents(done: set[str]) -> Scene:
    upcoming = next_lesson(done)
    felt = el(
        ".felt",
        el("h1", "The course"),
        el(
            "p", f"{len(done & set(course()))} of {len(course())} short lessons done. Take them in any order."
        ),
        el(".actions", lesson_link(f"Read: {upcoming.title}", upcoming, ".action.primary", "Enter"))
        if upcoming
        else None,
    )
    tiles = (
        lesson_link(
            [
                el("b", f"{number}. {lesson.title}", " ✓ done" if slug in done else ""),
                el("span.note", lesson.about),
            ],
            lesson,
            ".panel",
        )
        for number, (slug, lesson) in enumerate(course().items(), 1)
    )
    return Scene(el(".stack", felt, el(".tiles", tiles)))


def example(shown: Example) -> Scene:
    rules = shown.rules
    if shown.kind == "ranking":
        return Scene(el(".panel", ranking_list()))
    if shown.kind == "opening":
        rows = (
            [name, *(percent(share, 0) for share in shares)]
            for name, shares in opening_shares(shipped_solution()).items()
        )
        return Scene(
            el(".panel", table(("How often it opens", "First to act", "Dealer, after a check"), rows))
        )
    if shown.kind == "bluffs":
        rows = (
            [drew(count).capitalize(), *(percent(share, 0) for share in shares)]
            for count, shares in bluff_shares(shipped_solution()).items()
        )
        return Scene(el(".panel", table(("After it", "It opens", "Of those bets, with no pair"), rows)))
    if shown.kind == "showdown":
        hands = [parts[0] for parts in shown.hands]
        result = showdown(hands, rules)
        return Scene(el(".felt.slim", shown_hands(hands, result, rules, ""), el("p", result.reason)))

    def one(deal: Cards, keep: Cards | None = None) -> Node:
        thrown = () if keep is None else without(deal, keep)
        caption = short_name(deal, rules) + ("" if keep is None else ": keep the framed cards")
        return el(
            ".stack.example",
            hand(deal, wild=rules.wild, framed=keep or (), dimmed=thrown),
            el("p.note", caption),
        )

    return Scene(el(".felt.slim", el(".tiles", (one(*parts) for parts in shown.hands))))


def check(lesson: Lesson, game: Check | None, own: Rules) -> Scene:
    if game is None or game.left or game.slug != lesson.slug:
        start = primary(f"Answer {plural(len(lesson.questions), 'question')}", StartCheck(lesson.slug))
        return Scene(
            el(".felt", el("h2", "Now you try"), el(".actions", start, _drill_link(lesson))), "invitation"
        )
    if not game.finished:
        return question_scene(game, own)
    slugs = list(course())
    following = [course()[slug] for slug in slugs[slugs.index(lesson.slug) + 1 :]]
    onward = [lesson_link(f"Next: {each.title}", each, ".action.primary", "Enter") for each in following[:1]]
    return round_end(game, el("p", "Lesson complete."), [onward, _drill_link(lesson)])


def _drill_link(lesson: Lesson) -> Node:
    return link(lesson.onward.label, lesson.onward.page, ".action", start=lesson.onward.start)
