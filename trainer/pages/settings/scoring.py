"""The section of Settings for choosing, editing and loading the scoring of hand practice."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from data.formats.scorings import MAX_SCORING_BYTES, parse_scoring
from data.shipped.scorings import shipped_scorings
from data.store.record import Record
from engine.cards.names import listed
from engine.cards.ranking import Category
from engine.errors import Illegal
from engine.odds.goals import PointsGoal, par
from engine.odds.scoring import DEFAULT_SCORING, MAX_POINTS, Scoring
from lessons.stored.scorings import StoredScoring, with_points
from lessons.stored.settings import Settings
from lessons.stored.typed import whole_number
from lessons.wording.names import isolated
from trainer.felt.component import mount, on
from trainer.pages.settings import scenes
from trainer.parts.uploads import take_upload
from trainer.parts.widgets import saved_choice, saved_pick, showing_refusals
from trainer.shell.messages import refusal, success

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
    st.text(f"{isolated(scoring.name)}, {rules.label}: perfect play averages {level:,.4f} points a hand.")
    with st.container():
        _name_rows_that_never_pay(record.settings)
    with st.expander("Edit the points"):
        mount(
            "points", scenes.points_form(scoring), on(scenes.SavePoints, partial(_save, record)), keys=False
        )
        if said := st.session_state.pop(_SAVED, ""):
            success(said)
    with st.expander("Load a scoring file"):
        # Not `st.code`, whose highlighter takes a second to load even while this is closed.
        st.html(f'<pre style="white-space: pre-wrap; font-size: 0.85rem">{_EXAMPLE}</pre>')
        take_upload(
            "A TOML file like this.", f"scoring_{record.id}", MAX_SCORING_BYTES, partial(_load, record)
        )


def _name_rows_that_never_pay(settings: Settings) -> None:
    """Warns of scoring rows that no hand can match, as when the wild cards have changed since it was loaded.

    Five of a kind is left out, since the usual scoring has that row even without wild cards.
    """
    scoring, wild = settings.scoring.value, settings.rules.value.wild
    rows = [
        row for row in scoring.rows if row.hand != Category.FIVE_OF_A_KIND and not row.matches(wild).any()
    ]
    if rows:
        refusal(
            f"With {wild.label}, no hand can be {listed([row.label for row in rows])}, so that never pays."
        )


def _use(record: Record, choose: Callable[[Settings], Scoring]) -> None:
    """Switches to the scoring that `choose` picks from the stored settings, since this tab's may be stale."""

    def changed(settings: Settings) -> Settings:
        after = settings.with_scoring(choose(settings))
        if (wild := after.rules.value.wild) != settings.rules.value.wild:
            st.toast(
                f"{'That scoring is played with' if after.scoring.wild else 'You are back to'} {wild.label}."
            )
        return after

    record.change_settings(changed)


def _own(wanted: StoredScoring | None, settings: Settings) -> Scoring:
    """Finds `wanted` among the learner's own scorings, or raises `Illegal`. None means the last used."""
    for each in settings.own_scorings:
        if wanted in (None, each):
            return each.value
    raise Illegal("That scoring was removed in another tab, so nothing has changed.")


def _choose(record: Record) -> None:
    """Draws the choice of scoring. The learner's own go in a drop-down, since radio labels read Markdown."""
    own, in_use, shipped = record.settings.own_scorings, record.settings.scoring, shipped_scorings()
    options = {key: scoring.name for key, scoring in shipped.items()} | ({_OWN: "Your own"} if own else {})
    shipped_key = next((key for key, scoring in shipped.items() if scoring == in_use.value), "")
    saved_choice(
        "Points for hand practice",
        options,
        _OWN if in_use in own else shipped_key,
        lambda key: _use(record, lambda now: _own(None, now) if key == _OWN else shipped[key]),
    )
    if in_use not in own:
        return
    with st.container(horizontal=True, vertical_alignment="bottom"):
        names = {each: each.name for each in sorted(own, key=lambda each: each.name.casefold())}
        saved_pick("Your scorings", names, in_use, lambda each: _use(record, partial(_own, each)))
        with st.popover("Remove", key=f"remove_{hash(in_use)}"):
            st.text(f"Remove {isolated(in_use.name)}? Your runs under it stay in the record.")
            st.button("Yes, remove it", on_click=showing_refusals(partial(_remove, record, in_use)))


def _remove(record: Record, scoring: StoredScoring) -> None:
    now = record.change_settings(lambda settings: settings.without_own_scoring(scoring)).scoring.value
    st.toast("Removed. The usual points are back." if now == DEFAULT_SCORING else "Removed.")


def _save(record: Record, form: scenes.SavePoints) -> None:
    """Saves the typed points, for the rows that this tab showed, as a new scoring, and switches to it."""
    shown = record.settings.scoring.value
    points = [
        whole_number(form.points.get(place, ""), row.label, "points", 0, MAX_POINTS)
        for place, row in enumerate(shown.rows)
    ]
    new = with_points(shown, points, form.name)
    saved = record.change_settings(lambda settings: settings.with_own_scoring(new)).scoring
    numbered = "" if saved.name == new.name else " That name was taken, so it has a number."
    st.session_state[_SAVED] = f"Saved as {isolated(saved.name)}, and in use.{numbered}"


def _load(record: Record, content: bytes) -> str:
    now = record.as_stored_now().settings
    scoring = parse_scoring(content, now.with_scoring(DEFAULT_SCORING).rules.value.wild)
    saved = record.change_settings(lambda settings: settings.with_own_scoring(scoring)).scoring
    name = isolated(saved.name)
    return "Loaded, and in use." if saved.name == scoring.name else f"Loaded as {name}, and in use."
