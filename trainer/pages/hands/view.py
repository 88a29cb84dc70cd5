"""Uploading hand histories, and adding their draws to the record."""

from functools import partial
from itertools import count
from typing import NamedTuple

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from data.formats.files import MAX_UPLOAD_BYTES, MB, as_file
from data.formats.histories import HistoryFile, Refused, grade_files
from data.formats.pokerstars import MAX_HISTORY_BYTES
from data.store.real_hands import add_real_hands
from engine.names import listed
from lessons.grading.real_draws import Tally
from lessons.modes.real_hands import added_sentence, judged_draw
from trainer.felt.component import mount, on
from trainer.pages.hands import scenes
from trainer.parts.decision_dialog import open_decision
from trainer.parts.widgets import page_of
from trainer.shell.messages import refusal, success
from trainer.shell.visitor import current_record

_HANDS_A_TICK = 200


class _Graded(NamedTuple):
    uploads: list[str]
    """The ids of the files."""
    tally: Tally
    problems: dict[str, str]
    """Those to show, by the id of the file."""
    refused_earlier: list[str]
    """The names of the other files that gave nothing."""


def show() -> None:
    state = st.session_state
    st.title("My real hands", anchor=False)
    st.write(
        "Drop in your PokerStars five card draw hand histories. Each of your draws is graded for winning "
        "against the players who were still in, which is an estimate. Other players' names and chat are "
        "never stored."
    )
    # The size is checked in grading. A file that the uploader refused would keep its error for good.
    files = st.file_uploader(
        f"Hand history files, of up to {MAX_HISTORY_BYTES // MB} MB each",
        key="histories",
        accept_multiple_files=True,
        max_upload_size=MAX_UPLOAD_BYTES // MB,
    )
    graded: _Graded = state.get("graded") or _Graded([], Tally(), {}, [])
    if graded.uploads != [file.file_id for file in files]:
        graded = state["graded"] = _grade(files, graded)
    tally = graded.tally
    for problem in graded.problems.values():
        refusal(problem)
    if graded.refused_earlier:
        st.text(f"Not counted: {listed(graded.refused_earlier)}")
    if tally.graded or tally.skipped:
        mount("totals", scenes.totals(tally), keys=False)
    if tally.graded:
        _results(tally)


def _grade(uploads: list[UploadedFile], before: _Graded) -> _Graded:
    """A refused file stays in the uploader, but its problem is shown only until a good file follows."""
    tally, bar, hands = Tally(), st.empty(), count()
    files = [HistoryFile(upload.name, upload.size, partial(as_file, upload.getvalue())) for upload in uploads]
    total = sum(file.size for file in files)

    def progress(done: int) -> None:
        if next(hands) % _HANDS_A_TICK == 0:
            bar.progress(done / total, f"Grading: {len(tally.graded):,} draws so far")

    ids = {file: upload.file_id for file, upload in zip(files, uploads, strict=True)}
    outcomes = grade_files(files, tally, progress)
    problems = {ids[each.file]: each.message for each in outcomes if isinstance(each, Refused)}
    bar.empty()
    new = set(ids.values()) - set(before.uploads)
    to_show = new if new - problems.keys() else new | before.problems.keys()
    shown = {key: text for key, text in problems.items() if key in to_show}
    earlier = [file.name for file, key in ids.items() if key in problems.keys() - to_show]
    return _Graded(list(ids.values()), tally, shown, earlier)


def _results(tally: Tally) -> None:
    draws = [tally.draw(hand_id) for hand_id in tally.costliest_first()]
    with st.container(horizontal=True, vertical_alignment="bottom"):
        adding = st.button("Add them to my record", type="primary")
        shown = page_of(len(draws))
    if adding:
        bar = st.empty()
        added = add_real_hands(current_record(), draws, lambda done: bar.progress(done / len(draws)))
        bar.empty()
        success(added_sentence(added, len(draws)))

    def ask_to_open(event: scenes.OpenHand) -> None:
        st.session_state["opened_hand"] = event.hand

    mount("draws", scenes.draws(draws[shown]), on(scenes.OpenHand, ask_to_open), keys=False)
    if (opened := st.session_state.pop("opened_hand", "")) in tally.graded:
        open_decision(judged_draw(tally.draw(opened)))
