"""Picks the view of a class that its teacher sees, and handles what they do there."""

from collections.abc import Mapping
from functools import partial

import streamlit as st

from data.errors import NotYourClass
from data.store.class_sheet import class_csv
from data.store.record import Record
from data.store.teaching import Teaching
from engine.errors import Illegal
from lessons.modes.challenges import challenge_task
from lessons.questions.challenge_deals import challenge_hands
from lessons.stored.events import read_event
from lessons.stored.tasks import ChallengeTask, DrillTask, LessonTask, QuizTask
from trainer.felt.component import mount
from trainer.felt.nodes import Scene
from trainer.pages.classes import grid_scene, live_teacher, miss_scenes
from trainer.pages.classes import teacher_scenes as scenes
from trainer.pages.classes.address import ANSWER, GAME, PAGE, PUPIL, TAB, TASK, TURN, ClassTab, class_query
from trainer.pages.classes.projector import projected
from trainer.pages.classes.pupil_scenes import refused
from trainer.parts.challenge_address import challenge_pasted
from trainer.parts.challenge_form import MakeChallenge
from trainer.parts.widgets import download
from trainer.shell import navigation
from trainer.shell.learner_changes import announce, follow_learner
from trainer.shell.site import site_address
from trainer.shell.tab import local_now, whole_number_in_address

REFRESH_SECONDS = 5
_RENEWED = "renewed_pupil_code"
# Only these tabs refresh themselves. The others are slower to work out, or have a form to fill in.
_REFRESHED_TABS = ClassTab.PUPILS, ClassTab.INVITE
_EVENTS = (
    scenes.SetLesson | scenes.SetDrill | scenes.SetQuiz | scenes.SetPasted | MakeChallenge | scenes.Withdraw
    | scenes.RenewClassCode | scenes.CloseClass | miss_scenes.RenewPupilCode | miss_scenes.RemovePupil
    | miss_scenes.RenamePupil | miss_scenes.LetBackIn | scenes.Enrol
)  # fmt: skip


def show(record: Record, class_id: int) -> None:
    asked = st.query_params.get(TAB)
    tab = ClassTab(asked) if asked in list(ClassTab) else ClassTab.PUPILS
    if tab == ClassTab.LIVE:
        live_teacher.show(record, class_id)
        return
    is_projecting = GAME in st.query_params
    is_refreshed = tab in _REFRESHED_TABS and not is_projecting and PUPIL not in st.query_params

    def draw() -> None:
        teaching = Teaching(follow_learner(), class_id)
        try:
            scene = _scene(teaching, tab)
        except (NotYourClass, Illegal) as error:
            mount("class", refused(error))
            return
        # With a new token the table comes into view, so that the teacher sees what has changed.
        mount("class", scene, partial(_receive, teaching), token=scene.key)
        if not is_projecting:
            now = local_now()
            sheet = partial(class_csv, teaching, now.tzinfo)
            with st.container(key="class_sheet"):
                download("Download it all as CSV", record, sheet, f"class-{now:%Y-%m-%d}.csv")

    (st.fragment(draw, run_every=REFRESH_SECONDS) if is_refreshed else draw)()


def _scene(teaching: Teaching, tab: ClassTab) -> Scene:
    register = teaching.register()
    if (game_id := whole_number_in_address(GAME)) is not None:
        opened = teaching.hand(game_id, whole_number_in_address(TURN) or 0)
        came_from = {key: st.query_params[key] for key in (TAB, PUPIL, TASK) if key in st.query_params}
        return projected(register.id, came_from, opened, shows_answer=ANSWER in st.query_params)
    if (pupil_id := whole_number_in_address(PUPIL)) is not None:
        pupil, work = teaching.pupil(pupil_id)
        return miss_scenes.one_pupil(
            register, pupil, work, teaching.misses(pupil_id), st.session_state.pop(_RENEWED, None)
        )
    for each in register.work:
        if each.id == whole_number_in_address(TASK) and isinstance(each.task, ChallengeTask):
            challenge = each.task.challenge
            return miss_scenes.one_challenge(
                register, each, challenge_hands(challenge), teaching.entries(challenge)
            )
    match tab:
        case ClassTab.PUPILS:
            return scenes.work_done(register, teaching.work_done())
        case ClassTab.WORK:
            return scenes.setting_work(register, teaching.teacher.settings)
        case ClassTab.SKILLS:
            return grid_scene.skills(register, *teaching.skills())
        case ClassTab.MISSES:
            missed = teaching.misses()
            return miss_scenes.misses(register, missed, teaching.most_missed(missed, miss_scenes.MOST_LISTED))
        case _:
            return scenes.invite(register, site_address(), teaching.unused_codes())


def _receive(teaching: Teaching, fields: Mapping[str, object]) -> None:
    match read_event(fields, _EVENTS):
        case scenes.SetLesson(lesson):
            teaching.assign(LessonTask(lesson))
        case scenes.SetDrill(drill, level):
            teaching.assign(DrillTask(drill, level))
        case scenes.SetQuiz(theme):
            teaching.assign(QuizTask(theme))
        case scenes.SetPasted(text):
            teaching.assign(challenge_task(challenge_pasted(text)))
        case MakeChallenge() as form:
            teaching.assign(challenge_task(form.challenge(teaching.teacher.settings)))
        case scenes.Withdraw(assignment_id):
            teaching.withdraw(assignment_id)
        case scenes.Enrol(names):
            teaching.enrol(names)
        case scenes.RenewClassCode():
            teaching.renew_class_code()
        case miss_scenes.RenewPupilCode(pupil_id):
            st.session_state[_RENEWED] = teaching.renew_pupil_code(pupil_id)
        case miss_scenes.RenamePupil(pupil_id, name):
            teaching.rename(pupil_id, name)
            announce("The pupil is renamed.")
        case miss_scenes.LetBackIn(pupil_id):
            teaching.let_back_in(pupil_id)
            st.toast("They can now tap their name under Class, on the computer that they last used.")
        case miss_scenes.RemovePupil(pupil_id):
            teaching.remove(pupil_id)
            announce("The pupil is removed.")
            navigation.go_to(PAGE, class_query(teaching.class_id))
        case scenes.CloseClass():
            teaching.close()
            announce("The class is closed.")
            navigation.go_to(PAGE)
