"""Signs learners in and out on a shared site, for every page that offers it."""

import re

import streamlit as st
from msgspec import structs

from data.store.classes import Classes
from data.store.codes import CLASS_CODE, kind_of
from data.store.record import Record
from data.store.visitors import Person, Visitors, person_of
from lessons.wording.names import isolated
from trainer.felt.nodes import Scene
from trainer.parts import sign_in_scenes as scenes
from trainer.parts.sign_in_scenes import CLASS_CODE_KEY, CLASS_PAGE, SignInEvent, called, way_back
from trainer.shell import navigation
from trainer.shell.learner_changes import changed_learner
from trainer.shell.visitor import browser_token, guesser

_QUESTION = "code_to_confirm"
_CODE_IN_A_LINK = re.compile(rf"[?&]{CLASS_CODE_KEY}=([\w-]+)")


def open_question(here: Person) -> Scene | None:
    """Returns the "Who is playing?" scene if someone else's code was just typed, and otherwise None.

    It is returned only once, so that the next person at this browser can't confirm it.
    """
    question: tuple[Person, scenes.EnterCode] | None = st.session_state.pop(_QUESTION, None)
    return scenes.who_is_it(here, *question) if question else None


def receive(record: Record, event: SignInEvent) -> None:
    """Handles a sign-in event for the record that the page showed, unless that is no longer signed in."""
    here, visitors = person_of(record), Visitors(record.database)
    if isinstance(event, scenes.EnterCode) and (linked := _CODE_IN_A_LINK.search(event.code)):
        event = structs.replace(event, code=linked[1])
    match event:
        case scenes.EnterCode(code) if kind_of(code) == CLASS_CODE:
            Classes(record).with_code(code, guesser())
            _go_to_the_class_page(CLASS_CODE.read(code))
        case scenes.EnterCode(code, then_join):
            owner = visitors.owner_of(code, guesser())
            if here.is_nobody or owner.id == here.id:
                _arrive(visitors.sign_in(code, guesser()), here, then_join)
            else:
                st.session_state[_QUESTION] = owner, event
                _go_to_the_class_page(then_join)
        case scenes.SignIn(code, then_join):
            _arrive(visitors.sign_in(code, guesser()), here, then_join)
        case scenes.TakeUp(learner):
            _arrive(visitors.take_up(learner, browser_token()), here, "")
        case scenes.SignOut(then_join):
            visitors.sign_out(record)
            changed_learner(_signed_out(here))
            _go_to_the_class_page(then_join)


def _arrive(owner: Person, before: Person, then_join: str) -> None:
    welcome = f"You are signed in as {isolated(owner.name)}." if owner.name else "You are signed in."
    is_alone = before.is_nobody or before.id == owner.id
    changed_learner(welcome if is_alone else f"{welcome} {_signed_out(before)}")
    if then_join:
        _go_to_the_class_page(then_join)
    else:
        navigation.go_to("home")


def _signed_out(person: Person) -> str:
    return f"Signed out: {called(person)}. {way_back(person)}"


def _go_to_the_class_page(class_code: str) -> None:
    navigation.go_to(CLASS_PAGE, {CLASS_CODE_KEY: class_code} if class_code else None)
