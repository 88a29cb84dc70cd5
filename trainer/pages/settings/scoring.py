"""Which points practice is played for."""

import streamlit as st

from data.formats.files import MB
from data.formats.scorings import MAX_SCORING_BYTES, parse_scoring
from data.shipped.scorings import shipped_scorings
from data.store.record import Record
from engine.errors import PokerError
from engine.goals import PointsGoal, par
from engine.scoring import MAX_POINTS, Scoring
from lessons.stored.scorings import with_points
from trainer.parts.widgets import saved_choice, take_upload
from trainer.shell.messages import refusal


def show(record: Record) -> None:
    settings, scoring = record.settings, record.settings.scoring.value

    def use(new: Scoring) -> None:
        record.save_settings(settings.with_scoring(new))

    st.header("Scoring", anchor=False)
    options = {each: each.name for each in shipped_scorings().values()}
    if settings.own_scoring:
        options.setdefault(settings.own_scoring.value, "Your own")
    saved_choice("Points for hand practice", options, scoring, use)
    level = par(settings.rules.value, PointsGoal(scoring))
    st.text(
        f"{scoring.name}, {settings.rules.value.label}: perfect play averages {level:,.4f} points a hand."
    )

    def use_own(new: Scoring) -> str:
        record.save_settings(settings.with_own_scoring(new))
        return "Loaded, and in use."

    with st.expander("Edit the points"), st.form(f"points_{record.id}_{hash(scoring)}", border=False):
        with st.container(horizontal=True):
            points = [
                st.number_input(
                    row.label, 0, MAX_POINTS, row.points, key=f"points_{hash(scoring)}_{place}", width=160
                )
                for place, row in enumerate(scoring.rows)
            ]
        if st.form_submit_button("Save the points"):
            try:
                use_own(with_points(scoring, points))
                st.rerun()
            except PokerError as error:
                refusal(error)

    with st.expander("Load a scoring file"):
        st.code(
            'name = "Flush hunt"\nscore = [\n  { hand = "flush", points = 12 },\n  { hand = "one_pair", '
            'ranks = "JQKA", points = 1 },\n]',
            "toml",
        )
        take_upload(
            "A TOML file like this",
            f"scoring_{record.id}",
            MAX_SCORING_BYTES // MB,
            lambda content: use_own(parse_scoring(content)),
        )
