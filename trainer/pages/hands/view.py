"""Grades uploaded hand histories, and adds their draws and bets to the record."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import streamlit as st

from data.formats.files import MAX_UPLOAD_BYTES, MB, as_file
from data.formats.histories import HistoryFile, Refused, grade_files
from data.formats.pokerstars import MAX_HISTORY_BYTES
from data.store.long_work import LongWork
from data.store.real_hands import add_real_hands
from data.store.record import Record
from engine.errors import Illegal
from lessons.coach.real_bets import BetCounts
from lessons.grading.real_draws import HistoryCounts
from lessons.modes.real_hands import added_sentence, judged_draw
from lessons.wording.numbers import plural
from trainer.felt.component import mount, on
from trainer.felt.nodes import Scene, details
from trainer.pages.hands import scenes
from trainer.pages.hands.replay import real_hand
from trainer.parts.decision_dialog import open_decision
from trainer.parts.uploads import Upload, take_uploads
from trainer.parts.widgets import one_of, pager, showing_refusals
from trainer.shell import background
from trainer.shell.messages import refusal
from trainer.shell.tab import this_tab
from trainer.shell.visitor import current_record

_MOST_GRADED = 250_000
_MOST_REFUSALS_SHOWN = 10


class _Graded(NamedTuple):
    """The results of grading a tab's uploads so far. The files themselves are not kept."""

    tally: HistoryCounts
    bets: BetCounts
    files: int = 0
    refusals: tuple[str, ...] = ()
    """The error message for each file of the latest upload that was refused."""


def show() -> None:
    record, memory = current_record(), this_tab().memory
    st.title("My real hands", anchor=False)
    st.write(
        "Drop in your PokerStars five card draw hands, and see how you drew and bet. Other players' names "
        "and chat are never stored."
    )
    take_uploads(
        f"Hand history files, of up to {MAX_HISTORY_BYTES // MB} MB each",
        f"histories_{record.id}",
        partial(_begin_grading, record, memory),
    )
    tally, bets, files, refusals = _so_far(record, memory)
    for problem in refusals[:_MOST_REFUSALS_SHOWN]:
        refusal(problem)
    if more := refusals[_MOST_REFUSALS_SHOWN:]:
        refusal(f"And {plural(len(more), 'more file')} could not be read.")
    if tally.graded or tally.skipped:
        mount("totals", scenes.totals(tally, bets, files), keys=False)
        _results(record, tally, bets, start_again=partial(memory.pop, _key(record), None))


def _key(record: Record) -> str:
    return f"graded_{record.id}"


def _so_far(record: Record, memory: dict[str, Any]) -> _Graded:
    return memory.get(_key(record)) or _Graded(HistoryCounts(), BetCounts())


def _begin_grading(record: Record, memory: dict[str, Any], uploads: list[Upload]) -> str:
    """Starts grading the uploads in the background, or raises `Illegal` if there is too much to grade.

    It returns "" as the uploader's message, since the progress bar reports on the job.
    """
    size, before = sum(len(upload.content) for upload in uploads), _so_far(record, memory)
    if size > MAX_UPLOAD_BYTES:
        raise Illegal(f"Those files come to over {MAX_UPLOAD_BYTES // MB} MB. Bring some of them at a time.")
    if max(len(before.tally.graded), len(before.bets.hands)) >= _MOST_GRADED:
        raise Illegal(
            f"This page has over {_MOST_GRADED:,} hands. Add them or start again, and then bring more."
        )

    def grade(_: Record, job: background.Job) -> str:
        tally, bets = before.tally.copy(), before.bets.copy()
        files = [HistoryFile(name, len(content), partial(as_file, content)) for name, content in uploads]
        outcomes = grade_files(files, tally, bets, lambda done: job.report(done, size))
        refusals = tuple(each.message for each in outcomes if isinstance(each, Refused))
        memory[_key(record)] = _Graded(tally, bets, before.files + len(files) - len(refusals), refusals)
        return ""

    background.start(record, "Grading your real hands", grade, bytes_held=size)
    return ""


def _results(
    record: Record, tally: HistoryCounts, bets: BetCounts, start_again: Callable[[], object]
) -> None:
    by_cost = bets.costliest_first()

    def add(learner: Record, job: background.Job) -> str:
        plays = [each.hand for each in by_cost]
        added = add_real_hands(learner, map(tally.draw, tally.graded), plays, job.report)
        return added_sentence(added, len({*tally.graded, *(play.id for play in plays)}))

    def ask_to_open(event: scenes.OpenHand) -> None:
        st.session_state["opened_hand"] = event

    adding = partial(background.start, record, "Adding your real hands", add, kind=LongWork.REAL_HANDS)
    is_busy = background.is_running(record)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.button(
            "Add them to my record",
            type="primary",
            on_click=showing_refusals(adding),
            disabled=is_busy or not (tally.graded or by_cost),
        )
        st.button("Start again", on_click=showing_refusals(start_again), disabled=is_busy)
        lists = {"Draws": bool(tally.graded), "Bets": bool(by_cost)}
        listed = one_of("Show", {name: name for name in lists if lists[name]}) if any(lists.values()) else ""
        if listed == "Bets":
            scene = scenes.betting(by_cost[pager(len(by_cost))])
        else:
            on_this_page = tally.costliest_first()[pager(len(tally.graded))]
            scene = scenes.draws([tally.draw(each) for each in on_this_page])
    if listed:
        mount("draws", scene, on(scenes.OpenHand, ask_to_open), keys=False)
    if opened := st.session_state.pop("opened_hand", None):
        _open(opened, tally, bets)


def _open(opened: scenes.OpenHand, tally: HistoryCounts, bets: BetCounts) -> None:
    draw = tally.draw(opened.hand) if opened.hand in tally.graded else None
    replay = real_hand(bets.hands[opened.hand].hand, draw) if opened.hand in bets.hands else None
    if draw and not opened.for_bets:
        open_decision(judged_draw(draw), details("Replay the hand", replay.tree) if replay else None)
    elif replay:
        _open_replay(replay)


@st.dialog("Your hand", width="medium")
def _open_replay(replay: Scene) -> None:
    mount("replay", replay, keys=False)
