"""Backups, and deleting a learner."""

import streamlit as st

from data.formats.backups import MAX_BACKUP_BYTES, read_backup
from data.formats.text import MB
from data.store.backups import export_backup, import_backup
from data.store.record import Record
from trainer.parts.widgets import download_decisions, take_upload
from trainer.shell.visitor import local_now


def show(record: Record) -> None:
    now = local_now()
    st.header("Your data", anchor=False)
    with st.container(horizontal=True):
        name = f"poker-trainer-{now:%Y-%m-%d}.json"
        st.download_button(
            "Download a backup", lambda: export_backup(record), name, "application/json", on_click="ignore"
        )
        download_decisions(record, now)
        if st.button("Delete this learner"):
            _confirm_deletion(record)
    with st.expander("Import a backup"):
        take_upload(
            "It is merged into this learner's record. Nothing is counted twice.",
            f"backup_{record.id}",
            MAX_BACKUP_BYTES // MB,
            lambda content: str(import_backup(record, read_backup(content))),
        )


@st.dialog("Delete this learner?")
def _confirm_deletion(record: Record) -> None:
    st.text(f"This removes {record.name} with every game, decision and setting. It can't be undone.")
    with st.container(horizontal=True):
        if st.button("Keep", type="primary"):
            st.rerun()
        if st.button("Delete everything"):
            record.delete()
            st.rerun()
