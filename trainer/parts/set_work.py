"""Keeps a pupil in step with their class: new work appears, and finished work leads on to the rest."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from data.store.classes import Classes, Membership
from data.store.live_rounds import LiveLearning
from data.store.record import Record
from lessons.modes.game import AnyGame
from trainer.felt.inputs import link, without_primary
from trainer.felt.nodes import Scene
from trainer.parts.controls import with_notice
from trainer.shell.learner_changes import follow_learner

_LOOK_SECONDS = 10


def watch_for_work(joined: Sequence[Membership], *, is_live: bool) -> None:
    """Runs the page again when a teacher has set or withdrawn work, or has begun or ended a live round."""
    shown = {status.assignment.id for each in joined for status in each.work}

    @st.fragment(run_every=_LOOK_SECONDS)
    def look() -> None:
        record = follow_learner()
        if (Classes(record).assignment_ids(), LiveLearning(record).is_on()) != (shown, is_live):
            st.rerun()

    if joined:
        look()


def with_the_way_back(ending: Scene, game: AnyGame, record: Record) -> Scene:
    """Adds to a game's last scene, if it finished some set work, a notice that leads to the next task."""
    task = game.task_in(game.setup)
    if task is None:
        return ending
    joined = Classes(record).joined()
    if not any(status.done and status.assignment.task == task for each in joined for status in each.work):
        return ending
    if to_do := sum(len(each.to_do) for each in joined):
        words = f"✓ That task is done, with {to_do} more to do."
        back = link("Back to the set work", "home", ".action.primary", key="Enter")
        return with_notice(replace(ending, tree=without_primary(ending.tree)), words, back)
    return with_notice(ending, "✓ You have done all the set work.")
