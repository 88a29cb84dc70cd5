from datetime import datetime
from functools import partial

from data.store.challenges import tries_at
from data.store.classes import Classes
from data.store.history import days_played, has_done_today, review_plan
from data.store.live_rounds import LiveLearning
from data.store.phones import Phones
from data.store.record import Record
from data.store.visitors import person_of
from lessons.modes.challenges import daily_deal
from lessons.stored.names import FIRST_NAME
from trainer.felt.component import mount, on
from trainer.felt.nodes import Node, Scene
from trainer.pages.home import scenes
from trainer.pages.home.pairing import pairing_panel
from trainer.parts import signing_in
from trainer.parts.daily_deal import daily_door
from trainer.parts.homework import live_door
from trainer.parts.set_work import watch_for_work
from trainer.parts.sign_in_scenes import SignOut
from trainer.shell.site import site
from trainer.shell.tab import local_now, this_tab
from trainer.shell.visitor import current_record


def show() -> None:
    record, now = current_record(), local_now()
    daily, is_shared = daily_deal(now.date()), record.is_visitor
    joined, taught = (Classes(record).joined(), Classes(record).taught()) if is_shared else ([], [])
    here = person_of(record) if is_shared else None
    is_live = bool(joined) and LiveLearning(record).is_on()
    going_on = live_door() if is_live else None
    together = scenes.Together(
        daily_door(daily, tries_at(record, daily)), joined, taught, here, _to_a_phone(record), going_on
    )
    scene = _coming_back(record, now, together) if record.has_played() else scenes.welcome(together)
    mount("home", scene.within(str(record.id)), on(SignOut, partial(signing_in.receive, record)))
    watch_for_work(joined, is_live=is_live)


def _coming_back(record: Record, now: datetime, together: scenes.Together) -> Scene:
    day = scenes.Day(
        now.date(),
        days_played(record, now),
        has_done_today(record, now),
        review_plan(record, now),
        record.unfinished(),
    )
    return scenes.home("" if record.name == FIRST_NAME else record.name, day, together)


def _to_a_phone(record: Record) -> Node | None:
    pairing = site().pairing
    if pairing is None or not this_tab().is_this_computer:
        return None
    # A friend who saw the code might scan it, and would then play as this learner.
    is_open = not (site().for_friends or Phones(record.database).of(record))
    return pairing_panel(pairing.link_for(record.id), is_open=is_open)
