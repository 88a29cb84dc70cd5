"""The section of Settings, on a shared site, for renaming the learner and moving to another device."""

from collections.abc import Mapping
from functools import partial

import streamlit as st

from data.store.classes import Classes
from data.store.record import Record
from data.store.visitors import Visitors, person_of
from lessons.stored.events import read_event
from trainer.felt.component import mount
from trainer.pages.settings import scenes
from trainer.parts import signing_in
from trainer.parts.sign_in_scenes import SignInEvent

_NEW_CODE = "new_recovery_code"


def show(record: Record) -> None:
    st.header("Your record", anchor=False)
    scene = scenes.own_record(person_of(record), st.session_state.pop(_NEW_CODE, ""))
    # The table is named after the record, so that text typed for one learner is not kept for the next.
    mount(f"record-{record.id}", scene, partial(_receive, record), keys=False)


def _receive(record: Record, fields: Mapping[str, object]) -> None:
    match read_event(fields, scenes.Rename | scenes.MakeRecoveryCode | SignInEvent):
        case scenes.Rename(name):
            Classes(record).rename(name)
            st.toast("Renamed.")
        case scenes.MakeRecoveryCode():
            st.session_state[_NEW_CODE] = Visitors(record.database).new_recovery_code(record)
        case event:
            signing_in.receive(record, event)
