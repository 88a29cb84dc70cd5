"""The section of Settings that says who is playing.

Each form's name holds the learner's id, so that text typed for one learner is not kept for the next.
"""

from collections.abc import Mapping
from datetime import datetime, tzinfo
from functools import partial

import streamlit as st

from data.store.classes import Classes
from data.store.learners import Learners, VisitorsRecord
from data.store.record import Record
from data.store.visitors import Visitors, person_of
from lessons.stored.events import read_event
from lessons.wording.names import isolated
from lessons.wording.numbers import plural
from trainer.felt.component import mount
from trainer.pages.settings import scenes
from trainer.parts import signing_in
from trainer.parts.sign_in_scenes import SignInEvent
from trainer.parts.widgets import showing_refusals
from trainer.shell.learner_changes import announce, now_showing

_NEW_CODE = "new_recovery_code"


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
        on_change=showing_refusals(lambda: _switch(learners, st.session_state["learner"])),
    )
    scene = scenes.own_learners(record.name)
    mount(f"learners-{record.id}", scene, partial(_receive, learners, record), keys=False)
    if visitors := learners.visitors_to_adopt():
        _offer_visitors(learners, visitors, record.zone)


def _receive(learners: Learners, record: Record, fields: Mapping[str, object]) -> None:
    match read_event(fields, scenes.Rename | scenes.AddLearner):
        case scenes.Rename(name):
            learners.rename(record, name)
            st.toast("Renamed.")
        case scenes.AddLearner(name):
            announce(f"Added a learner. {now_showing(learners.add(name))}")


def _offer_visitors(learners: Learners, visitors: list[VisitorsRecord], zone: tzinfo | None) -> None:
    def label(visitor: VisitorsRecord) -> str:
        day = datetime.fromtimestamp(visitor.last_played, zone)
        last = f"{day.day} {day:%b %Y} at {day:%H:%M}"
        return f"{isolated(visitor.name)}: {plural(visitor.games, 'game')}, the last on {last}"

    def adopt() -> None:
        announce(now_showing(learners.adopt(st.session_state["visitor"].id)))

    with st.expander("Did you play while this trainer was shared?"):
        st.selectbox("Visitors' records", visitors, format_func=label, key="visitor")
        st.button("That one is mine", on_click=showing_refusals(adopt))


def _switch(learners: Learners, learner_id: int) -> None:
    learners.choose(learner_id)
    record = learners.current()
    announce(now_showing(record) if record.id == learner_id else "That learner was deleted in another tab.")


def show_visitor(record: Record) -> None:
    """Draws the section for a shared site, where a learner can change their name or their device."""
    st.header("Your record", anchor=False)
    scene = scenes.own_record(person_of(record), st.session_state.pop(_NEW_CODE, ""))
    mount(f"record-{record.id}", scene, partial(_receive_from_visitor, record), keys=False)


def _receive_from_visitor(record: Record, fields: Mapping[str, object]) -> None:
    match read_event(fields, scenes.Rename | scenes.MakeRecoveryCode | SignInEvent):
        case scenes.Rename(name):
            Classes(record).rename(name)
            st.toast("Renamed.")
        case scenes.MakeRecoveryCode():
            st.session_state[_NEW_CODE] = Visitors(record.database).new_recovery_code(record)
        case event:
            signing_in.receive(record, event)
