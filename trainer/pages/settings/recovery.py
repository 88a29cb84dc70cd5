"""On a shared site: the learner's name, and moving the record to another device."""

import streamlit as st

from data.store.classes import Classes
from data.store.record import Record
from data.store.visitors import Visitors
from lessons.stored.values import MAX_NAME
from trainer.parts.widgets import refused_in_place
from trainer.shell.messages import success
from trainer.shell.visitor import announce, current_record, guesser

_LONGEST_CODE = 100


def show(record: Record) -> None:
    visitors = Visitors(record.database)
    st.header("Your record", anchor=False)
    st.write(
        "This browser is your key. To use another device, or to be safe when cookies are cleared, keep a "
        "recovery code."
    )
    with refused_in_place():
        with (
            st.form(f"name_{record.id}", border=False),
            st.container(horizontal=True, vertical_alignment="bottom"),
        ):
            name = st.text_input("Your name", record.name, max_chars=MAX_NAME)
            renaming = st.form_submit_button("Rename")
        if renaming:
            Classes(record).rename(name)
            success("Renamed.")
    with refused_in_place():
        if st.button("Make a recovery code"):
            st.code(visitors.new_recovery_code(record), None)
            st.caption(
                "Write it down: it is shown only now, and replaces any earlier one. Whoever has it can "
                "take your record."
            )
    with refused_in_place():
        with (
            st.form(f"recover_{record.id}", border=False),
            st.container(horizontal=True, vertical_alignment="bottom"),
        ):
            code = st.text_input(
                "Recovery code from another device", max_chars=_LONGEST_CODE, autocomplete="off"
            )
            recovering = st.form_submit_button("Bring my record here")
        if recovering:
            visitors.recover(code, *guesser())
            announce(f"Welcome back, {current_record().name}. Your record is on this device now.")
            st.rerun()
