"""Shows the teacher's view if the URL names a class, and otherwise the pupil's."""

from trainer.felt.component import mount
from trainer.pages.classes import pupil_scenes, pupil_view, teacher_view
from trainer.parts.homework import CLASS
from trainer.shell.tab import whole_number_in_address
from trainer.shell.visitor import current_record


def show() -> None:
    record = current_record()
    if not record.is_visitor:
        mount("class", pupil_scenes.not_shared())
    elif (class_id := whole_number_in_address(CLASS)) is not None:
        teacher_view.show(record, class_id)
    else:
        pupil_view.show(record)
