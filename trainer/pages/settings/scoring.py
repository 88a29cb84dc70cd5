"""Which points practice is played for, and the learner's own scorings."""

from functools import partial

import streamlit as st

from data.formats.files import MB
from data.formats.scorings import MAX_SCORING_BYTES, parse_scoring
from data.shipped.scorings import shipped_scorings
from data.store.record import Record
from engine.goals import PointsGoal, par
from engine.scoring import MAX_POINTS, Scoring
from lessons.stored.scorings import EDITED_NAME, MAX_SCORING_NAME, StoredScoring, with_points
from trainer.parts.widgets import refused_in_place, refusing, saved_choice, saved_pick, take_upload
from trainer.shell.messages import success

_OWN = "own"
_SAVED = "scoring_saved"
_EXAMPLE = """name = "Flush hunt"
score = [
  { hand = "flush", points = 12 },
  { hand = "one_pair", ranks = "JQKA", points = 1 },
]"""


def show(record: Record) -> None:
    rules, scoring = record.settings.rules.value, record.settings.scoring.value
    st.header("Scoring", anchor=False)
    with st.container():  # Always there, so that the panels below stay open when it grows.
        _choose(record)
    level = par(rules, PointsGoal(scoring))
    st.text(f"{scoring.name}, {rules.label}: perfect play averages {level:,.4f} points a hand.")
    with st.expander("Edit the points"):
        _edit(record)
    with st.expander("Load a scoring file"):
        # Not `st.code`, whose highlighter takes a second to load even while this is closed.
        st.html(f'<pre style="white-space: pre-wrap; font-size: 0.85rem">{_EXAMPLE}</pre>')
        take_upload(
            "A TOML file like this", f"scoring_{record.id}", MAX_SCORING_BYTES // MB, partial(_load, record)
        )


def _use(record: Record, scoring: Scoring) -> None:
    wild = record.settings.rules.value.wild
    now = record.change_settings(lambda settings: settings.with_scoring(scoring)).rules.value.wild
    if now != wild:
        why = "That scoring is played with" if scoring.wild else "You are back to"
        st.toast(f"{why} {now.label}.")


def _choose(record: Record) -> None:
    """A radio's labels are Markdown, so the learner's own names go in a list, whose labels are not."""
    own, in_use, shipped = record.settings.own_scorings, record.settings.scoring, shipped_scorings()
    options = {key: scoring.name for key, scoring in shipped.items()} | ({_OWN: "Your own"} if own else {})
    shipped_key = next((key for key, scoring in shipped.items() if scoring == in_use.value), "")
    saved_choice(
        "Points for hand practice",
        options,
        _OWN if in_use in own else shipped_key,
        lambda key: _use(record, own[0].value if key == _OWN else shipped[key]),
    )
    if in_use not in own:
        return
    with st.container(horizontal=True, vertical_alignment="bottom"):
        names = {each: each.name for each in sorted(own, key=lambda each: each.name.casefold())}
        saved_pick("Your scorings", names, in_use, lambda each: _use(record, each.value))
        with st.popover("Remove", key=f"remove_{hash(in_use)}"):
            st.text(f"Remove {in_use.name}? Your runs under it stay in the record.")
            st.button("Yes, remove it", on_click=refusing(partial(_remove, record, in_use)))


def _remove(record: Record, scoring: StoredScoring) -> None:
    record.change_settings(lambda settings: settings.without_own_scoring(scoring))
    st.toast("Removed. The usual points are back.")


def _edit(record: Record) -> None:
    edited = record.settings.scoring
    scoring, key = edited.value, f"points_{record.id}_{hash(edited)}"
    with st.form(key, border=False):
        with st.container(horizontal=True):
            points = [
                st.number_input(row.label, 0, MAX_POINTS, row.points, key=f"{key}_{place}", width=160)
                for place, row in enumerate(scoring.rows)
            ]
        name = st.text_input("Save as", EDITED_NAME, MAX_SCORING_NAME, key=f"{key}_name", width=340)
        st.caption("It is kept beside your other scorings. None of them is changed.")
        if st.form_submit_button("Save the points"):
            with refused_in_place():
                new = with_points(scoring, points, name)
                saved = record.change_settings(lambda settings: settings.with_own_scoring(new)).scoring
                numbered = "" if saved.name == new.name else " That name was taken, so it has a number."
                st.session_state[_SAVED] = f"Saved as {saved.name}, and in use.{numbered}"
                st.rerun()
    if said := st.session_state.pop(_SAVED, ""):
        success(said)


def _load(record: Record, content: bytes) -> str:
    scoring = parse_scoring(content)
    saved = record.change_settings(lambda settings: settings.with_own_scoring(scoring)).scoring
    return "Loaded, and in use." if saved.name == scoring.name else f"Loaded as {saved.name}, and in use."
