"""A welcome for a newcomer, and for others the day's five minutes."""

from datetime import datetime

from data.store.challenges import tries_at
from data.store.classes import Classes
from data.store.history import days_played, has_done_today
from data.store.learners import FIRST_NAME
from data.store.record import Record
from lessons.modes.challenges import daily_deal
from trainer.felt.component import mount, on
from trainer.felt.nodes import Scene
from trainer.pages.home import scenes
from trainer.parts.aims import AIM_CHOSEN
from trainer.parts.daily_deal import daily_door
from trainer.parts.set_work import watch_for_work
from trainer.shell.visitor import announce, current_record, local_now, site


def show() -> None:
    record, now = current_record(), local_now()
    daily, is_shared = daily_deal(now.date()), site().shared
    joined, taught = (Classes(record).joined(), Classes(record).taught()) if is_shared else ([], [])
    together = scenes.Together(daily_door(daily, tries_at(record, daily)), joined, taught, is_shared)

    def choose(event: scenes.ChooseAim) -> None:
        record.change_settings(lambda settings: settings.with_aim(event.aim))
        announce(f"{AIM_CHOSEN[event.aim]} You can change that in Settings, and lose nothing.")

    scene = _coming_back(record, now, together) if record.has_played() else scenes.welcome(together)
    mount("home", scene, on(scenes.ChooseAim, choose))
    watch_for_work(joined)


def _coming_back(record: Record, now: datetime, together: scenes.Together) -> Scene:
    day = scenes.Day(now.date(), days_played(record, now), has_done_today(record, now), record.unfinished())
    name = "" if record.name == FIRST_NAME else record.name
    return scenes.home(name, day, together, asks_aim=record.settings.chosen_aim is None)
