"""Shows a game with other people, and shows it again whenever anyone moves."""

from collections.abc import Callable, Mapping

from data.errors import NotYours, StoreError
from data.store.record import Record
from engine.errors import PokerError
from trainer.felt.component import Showing, mount_game
from trainer.shell.visitor import current_record


def mount_watched(
    name: str,
    record: Record,
    showing_of: Callable[[Record], Showing],
    receive: Callable[[Record, Mapping[str, object]], None],
) -> None:
    """Draws a game with other people, passes its events to `receive`, and redraws it when anyone moves.

    `showing_of` builds what to show. Neither callback may call Streamlit.
    """

    def same_learner() -> Record:
        if (now := current_record()).id != record.id:
            raise NotYours("This page now shows another record, so nothing was done.")
        return now

    def redraw() -> Showing | None:
        try:
            return showing_of(same_learner())
        except StoreError:
            raise
        except PokerError:
            return None

    mount_game(name, showing_of(record), lambda fields: receive(same_learner(), fields), redraw)
