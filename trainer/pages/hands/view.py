"""Uploading hand histories, and adding their draws to the record."""

from functools import partial
from itertools import count

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from data.formats.files import MB, as_file
from data.formats.histories import HistoryFile, Refused, grade_files
from data.formats.pokerstars import MAX_HISTORY_BYTES
from data.store.real_hands import add_real_hands
from lessons.grading.real_draws import Tally
from lessons.modes.real_hands import added_sentence, judged_draw
from trainer.felt.component import mount, on
from trainer.pages.hands import scenes
from trainer.parts.decision_dialog import open_decision
from trainer.parts.widgets import page_of
from trainer.shell.messages import refusal, success
from trainer.shell.visitor import current_record

_HANDS_A_TICK = 200


def show() -> None:
    state = st.session_state
    st.title("My real hands", anchor=False)
    st.write(
        "Drop in your PokerStars five card draw hand histories. Each of your draws is graded for winning "
        "against the players who were still in, which is an estimate. Other players' names and chat are "
        "never stored."
    )
    files = st.file_uploader(
        "Hand history files", accept_multiple_files=True, max_upload_size=MAX_HISTORY_BYTES // MB
    )
    if state.get("graded_files") != (names := [file.file_id for file in files]):
        state["graded"], state["graded_files"] = _grade(files), names
    tally, problems = state["graded"]
    for problem in problems:
        refusal(problem)
    if tally.graded or tally.skipped:
        mount("totals", scenes.totals(tally), keys=False)
    if tally.graded:
        _results(tally)


def _grade(uploads: list[UploadedFile]) -> tuple[Tally, list[str]]:
    """The tally, and what was wrong with any of the files."""
    tally, bar, hands = Tally(), st.empty(), count()
    files = [HistoryFile(upload.name, upload.size, partial(as_file, upload.getvalue())) for upload in uploads]
    total = sum(file.size for file in files)

    def progress(done: int) -> None:
        if next(hands) % _HANDS_A_TICK == 0:
            bar.progress(done / total, f"Grading: {len(tally.graded):,} draws so far")

    problems = [each.message for each in grade_files(files, tally, progress) if isinstance(each, Refused)]
    bar.empty()
    return tally, problems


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
