"""Several learners on one computer."""

import streamlit as st

from data.store.learners import Learners
from data.store.record import Record
from lessons.stored.values import MAX_NAME
from trainer.parts.widgets import refused_in_place, refusing
from trainer.shell.visitor import announce, now_showing


def show(record: Record) -> None:
    learners = Learners(record.database)
    names = {each.id: each.name for each in sorted(learners.everyone(), key=lambda each: each.id)}
    st.header("Who is playing", anchor=False)
    st.session_state["learner"] = record.id
    st.selectbox(
        "Learner",
        names,
        format_func=names.__getitem__,
        key="learner",
        on_change=refusing(lambda: _switch(learners, st.session_state["learner"])),
    )
    with (
        st.form(f"name_{record.id}_{record.name}", border=False),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        name = st.text_input("Name", max_chars=MAX_NAME, placeholder="A new name")
        add, rename = st.form_submit_button("Add a learner"), st.form_submit_button("Rename")
    with refused_in_place():
        if add:
            announce(f"Added a learner. {now_showing(learners.add(name))}")
            st.rerun()
        if rename:
            learners.rename(record, name)
            st.rerun()


def _switch(learners: Learners, learner_id: int) -> None:
    learners.choose(learner_id)
    record = learners.current()
    announce(now_showing(record) if record.id == learner_id else "That learner was deleted in another tab.")
