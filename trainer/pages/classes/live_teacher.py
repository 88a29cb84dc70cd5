"""The Live tab of a class: it starts a round, and is then the projector's screen."""

from collections.abc import Mapping
from random import SystemRandom

from data.errors import NotYourClass
from data.shipped.solution import shipped_solution
from data.store.changes import Counted, Topic
from data.store.live_rounds import LiveTeaching
from data.store.record import Record
from data.store.teaching import Teaching
from lessons.modes.live import TeacherEvent, new_live_round
from lessons.stored.events import read_event
from lessons.stored.live import StartLive
from trainer.felt.component import Showing, mount
from trainer.felt.lookout import Watch
from trainer.pages.classes import live_scenes
from trainer.pages.classes.pupil_scenes import refused
from trainer.parts.watched import mount_watched


def show(record: Record, class_id: int) -> None:
    def showing(teacher: Record) -> Showing:
        teaching, four_colours = Teaching(teacher, class_id), teacher.settings.four_colours
        room = LiveTeaching(teaching).latest()
        watch = Watch(Topic(Counted.ROUND_AND_ANSWERS, class_id), room.turn if room else 0)
        if room is None or room.state.is_over:
            return Showing(
                live_scenes.starting(teaching.register(), teacher.settings, room), "", four_colours, watch
            )
        return Showing(live_scenes.projected(room), room.state.token, four_colours, watch)

    def receive(teacher: Record, fields: Mapping[str, object]) -> None:
        live = LiveTeaching(Teaching(teacher, class_id))
        match read_event(fields, StartLive | TeacherEvent):
            case StartLive() as start:
                live.start(new_live_round(start, teacher.settings, SystemRandom(), shipped_solution))
            case event:
                live.act(event)

    try:
        mount_watched("class", record, showing, receive)
    except NotYourClass as error:
        mount("class", refused(error))
