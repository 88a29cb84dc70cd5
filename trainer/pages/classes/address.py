"""The query keys of the class page's URL. None of them grants access: the store checks that."""

from enum import StrEnum

from trainer.felt.inputs import link
from trainer.felt.nodes import Child, Node
from trainer.parts.homework import CLASS
from trainer.parts.sign_in_scenes import CLASS_CODE_KEY, CLASS_PAGE

PAGE, CODE = CLASS_PAGE, CLASS_CODE_KEY
OWN_CODE = "joined"
"""The query key that makes the page show the learner their pupil code."""
TAB, PUPIL, TASK = "show", "pupil", "task"
GAME, TURN, ANSWER = "game", "turn", "answer"


class ClassTab(StrEnum):
    PUPILS = "pupils"
    WORK = "work"
    LIVE = "live"
    SKILLS = "skills"
    MISSES = "misses"
    INVITE = "invite"


def class_query(class_id: int, **keys: object) -> dict[str, str]:
    return {CLASS: str(class_id)} | {key: str(value) for key, value in keys.items()}


def class_link(label: Child, class_id: int, style: str = "", key: str = "", **keys: object) -> Node:
    return link(label, PAGE, style, query=class_query(class_id, **keys), key=key)
