"""The section of Settings for backups, and for deleting a learner."""

from contextlib import suppress
from functools import partial

import streamlit as st

from data.errors import NotYours
from data.formats.backups import read_backup
from data.formats.files import MAX_UPLOAD_BYTES, as_file, check_size
from data.store.backups import export_backup, import_backup
from data.store.classes import Classes, Taught
from data.store.long_work import LongWork
from data.store.record import Record, UnreadableGame
from data.store.sheets import decisions_csv
from lessons.modes.registry import mode_title
from lessons.wording.names import isolated
from lessons.wording.unreadable import kept_aside
from trainer.parts.uploads import take_upload
from trainer.parts.widgets import download, refused_in_place
from trainer.shell import background
from trainer.shell.learner_changes import announce, now_showing
from trainer.shell.messages import refusal
from trainer.shell.tab import local_now
from trainer.shell.visitor import current_record

_MOST_LISTED = 50


def show(record: Record) -> None:
    now = local_now()
    st.header("Your data", anchor=False)
    with st.container(horizontal=True):
        name = f"poker-trainer-{now:%Y-%m-%d}.json"
        download("Download a backup", record, lambda: export_backup(record), name)
        download(
            "Download decisions as CSV", record, lambda: decisions_csv(record, now.tzinfo), "decisions.csv"
        )
        if record.phone_id is None and st.button("Delete this learner"):
            _confirm_deletion(record, Classes(record).taught())
    with st.container():
        if unreadable := record.unreadable():
            _list_unreadable(unreadable)
    with st.expander("Import a backup"):
        take_upload(
            "It is merged into this learner's record. Nothing is counted twice.",
            f"backup_{record.id}",
            MAX_UPLOAD_BYTES,
            partial(_begin_import, record),
        )


def _begin_import(record: Record, content: bytes) -> str:
    def work(learner: Record, job: background.Job) -> str:
        file = as_file(content)
        backup = read_backup(file, lambda: job.report(file.tell(), len(content)))
        job.doing, job.share_done = "Adding the backup's games", 0
        return str(import_backup(learner, backup, job.report))

    check_size(len(content), MAX_UPLOAD_BYTES, "a backup in the app")
    background.start(record, "Checking the backup", work, kind=LongWork.IMPORT, bytes_held=len(content))
    return ""


def _list_unreadable(games: list[UnreadableGame]) -> None:
    refusal(kept_aside(len(games)))
    with st.expander("What is wrong"):
        for game in games[:_MOST_LISTED]:
            st.text(f"{mode_title(game.mode)}: {game.problem}")


@st.dialog("Delete this learner?")
def _confirm_deletion(record: Record, classes: list[Taught]) -> None:
    st.text(
        f"This removes {isolated(record.name)} with every game, decision and setting. It can't be undone."
    )
    for taught in classes:
        st.text(f"It also closes your class, {isolated(taught.name)}.")
    with st.container(horizontal=True):
        if st.button("Keep", type="primary"):
            st.rerun()
        if st.button("Delete everything"):
            with refused_in_place():
                _delete(record)
                st.rerun()


def _delete(record: Record) -> None:
    with suppress(NotYours):  # The page is about to say what became of the record.
        traces = (
            "" if record.delete() else " Traces stay in the database's log until no other program reads it."
        )
        deleted = f"Deleted {isolated(record.name)}, with every game and setting.{traces}"
        announce(f"{deleted} {now_showing(current_record())}")
