from collections.abc import Mapping
from datetime import datetime

from data.store.challenges import tries_at
from data.store.classes import Classes
from data.store.history import days_played, has_done_today
from data.store.record import Record
from data.store.visitors import person_of
from lessons.modes.challenges import daily_deal
from lessons.stored.events import read_event
from lessons.stored.names import FIRST_NAME
from trainer.felt.component import mount
from trainer.felt.nodes import Scene
from trainer.pages.home import scenes
from trainer.parts import signing_in
from trainer.parts.aims import AIM_CHOSEN
from trainer.parts.daily_deal import daily_door
from trainer.parts.set_work import watch_for_work
from trainer.parts.sign_in_scenes import SignOut
from trainer.shell.learner_changes import announce
from trainer.shell.site import site
from trainer.shell.tab import local_now
from trainer.shell.visitor import current_record


def show() -> None:
    record, now = current_record(), local_now()
    daily, is_shared = daily_deal(now.date()), site().shared
    joined, taught = (Classes(record).joined(), Classes(record).taught()) if is_shared else ([], [])
    here = person_of(record) if is_shared else None
    together = scenes.Together(daily_door(daily, tries_at(record, daily)), joined, taught, here)

    def receive(fields: Mapping[str, object]) -> None:
        event = read_event(fields, scenes.ChooseAim | SignOut)
        if isinstance(event, SignOut):
            signing_in.receive(record, event)
            return
        record.change_settings(lambda settings: settings.with_aim(event.aim))
        announce(f"{AIM_CHOSEN[event.aim]} You can change it in Settings.")

    scene = _coming_back(record, now, together) if record.has_played() else scenes.welcome(together)
    mount("home", scene.within(str(record.id)), receive)
    watch_for_work(joined)


def _coming_back(record: Record, now: datetime, together: scenes.Together) -> Scene:
    day = scenes.Day(now.date(), days_played(record, now), has_done_today(record, now), record.unfinished())
    name = "" if record.name == FIRST_NAME else record.name
    return scenes.home(name, day, together, asks_aim=record.settings.chosen_aim is None)
