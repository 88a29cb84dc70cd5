"""Shows the stored game on a game's page, and stores what the player does."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from random import Random, SystemRandom
from typing import Any, Generic, TypeVar

import streamlit as st

from data.store.record import Record
from data.store.sittings import Sitting
from engine.errors import Illegal, PokerError
from lessons.modes.game import AnyGame
from lessons.modes.rounds import Round
from lessons.stored.events import Resume, Start
from lessons.stored.games import Setup
from lessons.stored.rounds import Retry
from lessons.stored.values import to_data
from lessons.wording.unreadable import last_game_unreadable
from trainer.felt.component import Showing, mount, mount_game, mount_trouble
from trainer.felt.inputs import button
from trainer.felt.nodes import Scene
from trainer.parts.controls import with_notice
from trainer.shell import navigation
from trainer.shell.card_search import prepare_cards
from trainer.shell.learner_changes import follow_learner
from trainer.shell.messages import refusal
from trainer.shell.tab import this_tab
from trainer.shell.visitor import current_record

G = TypeVar("G", bound=AnyGame)

MOVED_ON = "That was not done, because another tab got there first. Here is how it stands now."
# Each is taken out of the tab's memory while in use, so that a failure can't leave a half-played game there.
_LAST, _FRESH = "last_sitting", "fresh_sitting"
_OFFERED = "offered_start"  # Shown once: to play on is to turn it down.


@dataclass(frozen=True)
class GamePage(Generic[G]):
    kind: type[G]
    scene_of: Callable[[G | None, Record], Scene]
    new_setup: Callable[[Any, Record, Random], Setup]
    """Makes a new game's setup from the mode's own kind of `Start` event."""
    below: Callable[[G | None], None] | None = None
    """Draws Streamlit widgets that must follow the game. Every move then runs them, and so is slower."""
    offers_hidden_games: bool = True
    """Whether to offer, between games, a half-played one that an import has left behind."""

    def show(self) -> None:
        if (choices := navigation.asked_start(self.kind.mode)) is not None:
            self._start_or_offer({**choices, **to_data(Start())})
        st.fragment(self._draw)()

    def scene(self, sitting: Sitting[G]) -> Scene:
        scene = self.scene_of(sitting.game, sitting.record).within(sitting.uid)
        if sitting.problem:
            return with_notice(scene, last_game_unreadable(sitting.problem))
        between_games = sitting.game is not None and sitting.game.over
        if between_games and self.offers_hidden_games and sitting.record.hidden_game(self.kind.mode):
            words = "You also have another game here that is not finished."
            return with_notice(scene, words, button("Continue it", Resume()))
        return scene

    def shown(self, sitting: Sitting[G]) -> Scene:
        """Returns the scene to draw. A page overrides it if its address can ask for more than the game."""
        return self.scene(sitting)

    def act(self, sitting: Sitting[G], fields: Mapping[str, object], rng: Random) -> Sitting[G] | None:
        def new_setup(start: Start) -> Setup:
            if not isinstance(start, Retry):
                return self.new_setup(start, sitting.record, rng)
            if not isinstance(sitting.game, Round):
                raise Illegal("There is no round to retry.")
            retry: Setup = sitting.game.retry_setup(rng)
            return retry

        return sitting.act(self.kind.format.read_event(fields), new_setup)

    def load(self) -> Sitting[G]:
        return self.sitting_of(current_record(), this_tab().memory.pop(_LAST, None))

    def sitting_of(self, record: Record, earlier: Sitting[G] | None) -> Sitting[G]:
        """Loads the game that this page shows, which is the mode's latest unless a page knows better."""
        return Sitting.load(record, self.kind, earlier)

    def receive(self, fields: Mapping[str, object]) -> None:
        after = self.act(self.load(), fields, SystemRandom())
        if after is None:
            raise Illegal(MOVED_ON)
        this_tab().memory[_FRESH] = after

    def _start_or_offer(self, start: Mapping[str, object]) -> None:
        """Starts the game that a link asked for or, if another is under way, offers a button to start it."""
        try:
            if self.load().under_way:
                st.session_state[_OFFERED] = self.kind.format.read_event(start)
            else:
                self.receive(start)
        except PokerError as error:
            refusal(error)

    def _to_show(self, learner: Callable[[], Record]) -> Sitting[G]:
        memory = this_tab().memory
        sitting: Sitting[G] | None = memory.pop(_FRESH, None)
        if sitting is None or sitting.kind is not self.kind:
            sitting = self.sitting_of(learner(), memory.pop(_LAST, None))
        memory[_LAST] = sitting
        return sitting

    def _showing(self, sitting: Sitting[G]) -> Showing:
        scene = self.shown(sitting)
        if sitting.game and sitting.under_way and (terms := sitting.game.keep_terms):
            prepare_cards(*terms)
        return Showing(scene, sitting.token, sitting.record.settings.four_colours)

    def _redraw(self, learner_id: int) -> Showing | None:
        """Returns what to show after a move, or None after an error or a change of learner."""
        try:
            sitting = self._to_show(current_record)
            return self._showing(sitting) if sitting.record.id == learner_id else None
        except PokerError:
            return None

    def _draw(self) -> None:
        name, offered = self.kind.mode, st.session_state.pop(_OFFERED, None)
        try:
            sitting = self._to_show(follow_learner)
            showing = self._showing(sitting)
        except PokerError as error:
            mount_trouble(name, error)
            return
        if offered:
            words = "You were in the middle of this game. Play on, or end it for the one that you just chose."
            ending = button("End it and start the new one", offered)
            showing = showing._replace(scene=with_notice(showing.scene, words, ending))
        if self.below:
            mount(name, showing.scene, self.receive, token=showing.token, four_colours=showing.four_colours)
            self.below(sitting.game)
        else:
            mount_game(name, showing, self.receive, partial(self._redraw, sitting.record.id))
