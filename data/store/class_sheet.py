"""All that a teacher sees, as one spreadsheet. Its first column says what each row is."""

from collections.abc import Iterator
from datetime import datetime, tzinfo
from typing import NamedTuple

from data.formats.spreadsheets import time_cell, to_csv
from data.store.teaching import Teaching
from engine.cards.card import symbols
from engine.cards.ranking import CATEGORY_BY_KEY
from lessons.coach.options import choice_in_words
from lessons.grading.grades import Grade
from lessons.modes.registry import mode_title
from lessons.progress.class_figures import commonest_slips, most_missed
from lessons.questions.catalogue import title_of
from lessons.stored.decisions import hands_in
from lessons.stored.values import RulesCode


class _Row(NamedTuple):
    row: str
    pupil: str = ""
    about: str = ""
    detail: str = ""
    result: str = ""
    right: int | None = None
    asked: int | None = None
    pupils: int | None = None
    times: int | None = None
    time: str = ""
    rules: str = ""
    cards: str = ""
    choice: str = ""
    answer: str = ""
    hints: int | None = None
    task: str = ""


def class_csv(teaching: Teaching, zone: tzinfo | None) -> bytes:
    return to_csv(_Row._fields, _rows(teaching, zone))


def _plain(stored: str) -> str:
    """Returns stored cards with suit symbols, or a kind of hand by its name. Other text is unchanged."""
    if stored in CATEGORY_BY_KEY:
        return CATEGORY_BY_KEY[stored].label
    try:
        return " | ".join(map(symbols, hands_in(stored)))
    except KeyError:  # It is words, such as a bet.
        return stored


def _rows(teaching: Teaching, zone: tzinfo | None) -> Iterator[_Row]:
    def clock(at: float) -> str:
        return time_cell(datetime.fromtimestamp(at, zone))

    work, (pupils, grid), misses = teaching.work_done(), teaching.skills(), teaching.misses()
    names = {pupil.id: pupil.name for pupil in pupils}
    titles = {each.task.key: each.title for each in teaching.register().work}
    for pupil, statuses in work.items():
        yield _Row("pupil", pupil.name, time=clock(pupil.joined_at))
        for status in statuses:
            title = status.assignment.title
            row = _Row("work", pupil.name, title, result=str(status), task=title)
            if done := status.done:
                row = row._replace(right=done.unaided, asked=done.asked, time=clock(done.began_at))
            yield row
    for area, skills in grid.items():
        for skill, strengths in skills.items():
            for pupil, strength in zip(pupils, strengths, strict=True):
                if strength and strength.asked:
                    yield _Row(
                        "skill", pupil.name, skill, area, strength.state, strength.right, strength.asked
                    )
    for common in commonest_slips(misses):
        yield _Row("slip", about=common.slip.title, pupils=len(common.pupils), times=common.times)
    for first, *others in most_missed(misses):
        if others:
            yield _Row(
                "missed hand",
                pupils=1 + len(others),
                cards=_plain(first.cards),
                answer=_plain(choice_in_words(first.kind, first.cards, first.answer)),
            )
    for answer in reversed(teaching.answers()):
        yield _Row(
            "answer",
            names.get(answer.pupil, ""),
            title_of(answer.pattern),
            "" if answer.right else answer.slip.title,
            Grade(answer.grade).label,
            int(answer.right),
            1,
            time=clock(answer.at),
            rules=RulesCode(answer.rules).value.label,
            cards=_plain(answer.cards),
            choice=_plain(choice_in_words(answer.kind, answer.cards, answer.choice)),
            answer=_plain(choice_in_words(answer.kind, answer.cards, answer.answer)),
            hints=answer.hints,
            task=titles.get(answer.challenge or answer.task or "", f"Not set: {mode_title(answer.mode)}"),
        )
