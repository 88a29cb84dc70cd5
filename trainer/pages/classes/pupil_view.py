"""Joining, leaving, signing out and in, and starting a class."""

from collections.abc import Mapping, Sequence
from functools import partial

import streamlit as st

from data.errors import RecordInTheWay
from data.store.classes import Classes, Joined
from data.store.codes import CLASS_CODE
from data.store.learners import FIRST_NAME
from data.store.record import Record
from data.store.visitors import Visitors
from engine.errors import Illegal
from lessons.stored.events import read_event
from trainer.felt.component import mount
from trainer.felt.nodes import Scene
from trainer.pages.classes import pupil_scenes as scenes
from trainer.pages.classes.address import CODE, JUST_JOINED, PAGE, Tab, class_query
from trainer.parts.set_work import watch_for_work
from trainer.shell import navigation
from trainer.shell.visitor import announce, changed_learner, guesser

_EVENTS = (
    scenes.FindClass
    | scenes.Join
    | scenes.SignIn
    | scenes.SignOut
    | scenes.AllowCode
    | scenes.LeaveClass
    | scenes.StartClass
)


_IN_THE_WAY = "pupil_code_in_the_way"


def show(record: Record) -> None:
    classes = Classes(record)
    joined = classes.joined()
    try:
        scene = _scene(classes, joined)
    except Illegal as error:
        scene = scenes.refused(error)
    mount("class", scene.within(str(record.id)), partial(_receive, classes))
    watch_for_work(joined)


def _scene(classes: Classes, joined: Sequence[Joined]) -> Scene:
    if pupil_code := st.session_state.pop(_IN_THE_WAY, None):
        return scenes.games_in_the_way(pupil_code)
    taught, own_code = classes.taught(), classes.pupil_code()
    code = st.query_params.get(CODE)
    found = None if code is None else classes.with_code(code, guesser())
    if code is None or found is None or found in taught:
        return scenes.overview(taught, joined, own_code, just_joined=JUST_JOINED in st.query_params)
    if own := next((each for each in joined if each.id == found.id), None):
        return scenes.already_in(own, code, can_sign_out=own_code is not None)
    name = classes.record.name
    return scenes.joining(found, code, "" if name == FIRST_NAME else name, is_blank=classes.is_blank())


def _receive(classes: Classes, fields: Mapping[str, object]) -> None:
    match read_event(fields, _EVENTS):
        case scenes.FindClass(code):
            classes.with_code(code, guesser())
            navigation.go_to(PAGE, {CODE: CLASS_CODE.read(code)})
        case scenes.Join(code, name):
            classes.join(code, name, guesser())
            announce("You have joined. The work that your teacher sets will be here, and on Home.")
            navigation.go_to(PAGE, {JUST_JOINED: "now"})
        case scenes.LeaveClass(class_id):
            classes.leave(class_id)
            announce("You have left the class. Your record is all still here.")
            navigation.go_to(PAGE)
        case scenes.AllowCode():
            classes.allow_pupil_code()
            navigation.go_to(PAGE, {JUST_JOINED: "now"})
        case scenes.SignOut(then_join):
            classes.sign_out()
            changed_learner("You are signed out, and this computer is ready for the next pupil.")
            navigation.go_to(PAGE, {CODE: then_join} if then_join else None)
        case scenes.SignIn(code, discarding):
            try:
                Visitors(classes.record.database).sign_in(code, guesser(), discarding=discarding)
            except RecordInTheWay:
                st.session_state[_IN_THE_WAY] = code
                return
            changed_learner(
                "Your record is on this computer now. If others use it, sign out when you are done."
            )
            navigation.go_to("home")
        case scenes.StartClass(name):
            navigation.go_to(PAGE, class_query(classes.start(name), show=Tab.INVITE))
