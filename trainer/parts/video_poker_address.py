"""The query that makes hand practice a video poker machine."""

from collections.abc import Mapping

from lessons.modes.practice import Run
from lessons.modes.video_poker import VideoPoker
from trainer.felt.inputs import link
from trainer.felt.nodes import Child, Node

_KEY = "game"


def video_poker_link(label: Child, style: str = "") -> Node:
    return link(label, Run.mode, style, query={_KEY: VideoPoker.mode})


def asks_for_video_poker(query: Mapping[str, str]) -> bool:
    return query.get(_KEY) == VideoPoker.mode
