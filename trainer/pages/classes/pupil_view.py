"""Joining, leaving, signing out and in, and starting a class."""

from collections.abc import Mapping
from functools import partial

import streamlit as st

from data.store.classes import Classes
from data.store.codes import CLASS_CODE
from data.store.learners import FIRST_NAME
from data.store.record import Record
from data.store.visitors import Visitors
from engine.errors import Illegal
from lessons.stored.events import read_event
from trainer.felt.component import mount
from trainer.felt.nodes import Scene
from trainer.pages.classes import pupil_scenes as scenes
from trainer.pages.classes.address import CODE, PAGE, Tab, class_query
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


def show(record: Record) -> None:
    classes = Classes(record)
    try:
        scene = _joining(classes, st.query_params[CODE]) if CODE in st.query_params else None
    except Illegal as error:
        scene = scenes.refused(error)
    scene = scene or scenes.overview(classes.taught(), classes.joined(), classes.pupil_code())
    mount("class", scene.within(str(record.id)), partial(_receive, classes))


def _joining(classes: Classes, code: str) -> Scene | None:
    """None for one who is in that class already."""
    found, record = classes.with_code(code, guesser()), classes.record
    if found.id in {each.id for each in classes.taught()} | {each.id for each in classes.joined()}:
        return None
    name = "" if record.name == FIRST_NAME else record.name
    return scenes.joining(found, code, name, is_blank=not record.has_played())


def _receive(classes: Classes, fields: Mapping[str, object]) -> None:
    match read_event(fields, _EVENTS):
        case scenes.FindClass(code):
            classes.with_code(code, guesser())
            navigation.go_to(PAGE, {CODE: CLASS_CODE.read(code)})
        case scenes.Join(code, name):
            classes.join(code, name, guesser())
            announce("You have joined. The work that your teacher sets will be here, and on Home.")
            navigation.go_to(PAGE)
        case scenes.LeaveClass(class_id):
            classes.leave(class_id)
            announce("You have left the class. Your record is all still here.")
            navigation.go_to(PAGE)
        case scenes.AllowCode():
            classes.allow_pupil_code()
        case scenes.SignOut():
            classes.sign_out()
            changed_learner("You are signed out, and this computer is ready for the next pupil.")
            navigation.go_to(PAGE)
        case scenes.SignIn(code):
            Visitors(classes.record.database).sign_in(code, guesser())
            changed_learner(
                "Your record is on this computer now. If others use it, sign out when you are done."
            )
            navigation.go_to("home")
        case scenes.StartClass(name):
            navigation.go_to(PAGE, class_query(classes.start(name), show=Tab.INVITE))
