from functools import partial

from data.store.classes import Classes
from data.store.live_rounds import LiveLearning
from data.store.phones import Phones
from data.store.record import Record
from data.store.visitors import person_of
from trainer.felt.component import mount, on
from trainer.felt.nodes import Node
from trainer.pages.home import scenes
from trainer.parts import signing_in
from trainer.parts.daily_deal import daily_door
from trainer.parts.habit import day_of
from trainer.parts.homework import live_door
from trainer.parts.set_work import watch_for_work
from trainer.parts.sign_in_scenes import SignOut
from trainer.shell.site import site
from trainer.shell.tab import local_now, this_tab
from trainer.shell.visitor import current_record


def show() -> None:
    record, now = current_record(), local_now()
    is_shared = record.is_visitor
    joined, taught = (Classes(record).joined(), Classes(record).taught()) if is_shared else ([], [])
    here = person_of(record) if is_shared else None
    is_live = bool(joined) and LiveLearning(record).is_on()
    live_round = live_door() if is_live else None
    together = scenes.Together(
        daily_door(record, now.date()), joined, taught, here, _to_a_phone(record), live_round
    )
    if record.has_played():
        scene = scenes.home(record.given_name, day_of(record, now), record.unfinished(), together)
    else:
        scene = scenes.welcome(together)
    mount("home", scene.within(str(record.id)), on(SignOut, partial(signing_in.receive, record)))
    watch_for_work(joined, is_live=is_live)


def _to_a_phone(record: Record) -> Node | None:
    pairing = site().pairing
    if pairing is None or not this_tab().is_this_computer:
        return None
    # A friend who saw the code might scan it, and would then play as this learner.
    is_open = not (site().for_friends or Phones(record.database).of(record))
    return scenes.pairing_panel(pairing.link_for(record.id), is_open=is_open)
