"""A welcome for a newcomer, and for others the day's five minutes."""

from data.store.history import days_played, has_done_today
from data.store.learners import FIRST_NAME
from trainer.felt.component import mount, on
from trainer.pages.home import scenes
from trainer.parts.aims import AIM_CHOSEN
from trainer.shell.visitor import announce, current_record, local_now


def show() -> None:
    record, now = current_record(), local_now()
    if not record.has_played():
        mount("home", scenes.welcome())
        return

    def choose(event: scenes.ChooseAim) -> None:
        record.change_settings(lambda settings: settings.with_aim(event.aim))
        announce(f"{AIM_CHOSEN[event.aim]} You can change that in Settings, and lose nothing.")

    day = scenes.Day(now.date(), days_played(record, now), has_done_today(record, now), record.unfinished())
    name = "" if record.name == FIRST_NAME else record.name
    scene = scenes.home(name, day, asks_aim=record.settings.chosen_aim is None)
    mount("home", scene, on(scenes.ChooseAim, choose))
