"""Lets a learner join, leave or start a class, or shows the teacher's view if the URL names a class."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from data.store.classes import Classes, Membership
from data.store.live_rounds import LiveLearning
from data.store.record import Record
from data.store.visitors import Visitors, person_of
from engine.errors import Illegal
from lessons.stored.events import read_event
from trainer.felt.component import mount
from trainer.felt.nodes import Scene, el
from trainer.pages.classes import pupil_scenes as scenes
from trainer.pages.classes import teacher_view
from trainer.pages.classes.address import CODE, OWN_CODE, PAGE, ClassTab, class_query
from trainer.parts import signing_in
from trainer.parts.homework import CLASS, live_door
from trainer.parts.set_work import watch_for_work
from trainer.parts.sign_in_scenes import SignInEvent, waiting_here
from trainer.shell import navigation
from trainer.shell.learner_changes import announce
from trainer.shell.tab import whole_number_in_address
from trainer.shell.visitor import browser_token, current_record, guesser

_EVENTS = scenes.JoinClass | scenes.AllowRenewing | scenes.LeaveClass | scenes.StartClass | SignInEvent


def show() -> None:
    record = current_record()
    if not record.is_visitor:
        mount("class", scenes.not_shared())
    elif (class_id := whole_number_in_address(CLASS)) is not None:
        teacher_view.show(record, class_id)
    else:
        _show_own_classes(record)


def _show_own_classes(record: Record) -> None:
    classes = Classes(record)
    joined = classes.joined()
    scene, is_live = _scene(classes, joined), LiveLearning(record).is_on()
    if is_live and OWN_CODE not in st.query_params:
        scene = replace(scene, tree=el(".stack", live_door(), scene.tree))
    mount("class", scene.within(str(record.id)), partial(_receive, classes))
    watch_for_work(joined, is_live=is_live)


def _scene(classes: Classes, joined: Sequence[Membership]) -> Scene:
    record, problem = classes.record, ""
    here, own_code = person_of(record), classes.pupil_code()
    if question := signing_in.open_question(here):
        return question
    if own_code and OWN_CODE in st.query_params:
        return scenes.own_code(here, own_code, joined)
    waiting = waiting_here(Visitors(record.database).waiting_on(browser_token()), record.zone)
    if (code := st.query_params.get(CODE)) is not None:
        try:
            return scenes.invited(here, classes.with_code(code, guesser()), code, waiting)
        except Illegal as error:
            problem = str(error)
    return scenes.overview(here, classes.taught(), joined, waiting, problem)


def _receive(classes: Classes, fields: Mapping[str, object]) -> None:
    code_before = classes.pupil_code()

    def go_on(news: str, query: Mapping[str, str] | None = None) -> None:
        """Announces the news and opens `query`, or shows the learner's pupil code instead if it changed."""
        has_changed = classes.pupil_code() not in (code_before, None)
        announce(
            f"{news} You have a new pupil code, since a teacher knew the old one." if has_changed else news
        )
        navigation.go_to(PAGE, {OWN_CODE: "now"} if has_changed else query)

    match read_event(fields, _EVENTS):
        case scenes.JoinClass(code, name):
            classes.join(code, name, guesser())
            announce("You have joined. The work that your teacher sets will be on Home.")
            navigation.go_to(PAGE, {OWN_CODE: "now"})
        case scenes.LeaveClass(class_id):
            classes.leave(class_id)
            go_on("You have left the class. Your record is all still here.")
        case scenes.AllowRenewing():
            classes.allow_renewing()
        case scenes.StartClass(name):
            go_on("Your class is ready.", class_query(classes.start(name), show=ClassTab.INVITE))
        case event:
            signing_in.receive(classes.record, event)
