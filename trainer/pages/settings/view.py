import streamlit as st

from lessons.wording.unreadable import usual_settings_used
from trainer.pages.settings import game, learners, phones, scoring, your_data
from trainer.shell.messages import refusal
from trainer.shell.visitor import current_record


def show() -> None:
    record = current_record()
    st.title("Settings", anchor=False)
    st.caption("Changes are saved at once. New rules apply from your next game.")
    with st.container():
        if record.settings_problem:
            refusal(usual_settings_used(record.settings_problem))
    if record.is_visitor:
        learners.show_visitor(record)
    else:
        if record.phone_id is None:  # A phone reaches no learner but its own.
            learners.show(record)
        phones.show(record)
    game.show(record)
    scoring.show(record)
    your_data.show(record)
