"""/settings"""

import streamlit as st

from trainer.pages.settings import game, learners, recovery, scoring, your_data
from trainer.shell.visitor import current_record, site


def show() -> None:
    record = current_record()
    st.title("Settings", anchor=False)
    st.caption("Changes are saved at once. A game in progress keeps the rules that it began with.")
    (recovery if site().shared else learners).show(record)
    game.show(record)
    scoring.show(record)
    your_data.show(record)
