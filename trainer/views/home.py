"""/"""

from lessons.practice import Run
from trainer.felt.component import mount
from trainer.felt.nodes import Scene, el, hand, link
from trainer.scenes.practice import ROYAL
from trainer.visitor import current_record


def show() -> None:
    going = current_record().in_progress(Run.mode)
    start = link(
        "Continue your run" if going else "Deal me in",
        "practice",
        ".action.primary",
        start=None if going else {},
        key="Enter",
    )
    mount(
        "home",
        Scene(
            el(
                ".felt",
                el("h1", "Learn five card draw"),
                hand(ROYAL, ".big", fresh=ROYAL),
                el(".actions", start),
            )
        ),
    )
