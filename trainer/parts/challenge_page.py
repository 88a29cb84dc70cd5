"""Adds challenges to a game's page. While the address names one, the page shows only that."""

from collections.abc import Mapping
from typing import TypeVar

from data.store.challenges import begin_try, count_as_try, entries_for, tries_at
from data.store.classes import Classes
from data.store.sittings import Sitting
from engine.errors import Illegal, PokerError
from lessons.modes.challenges import challenge_key, judged_keeps
from lessons.modes.practice import Run
from lessons.modes.quiz import Quiz
from lessons.stored.challenges import Challenge
from lessons.stored.events import read_event
from trainer.felt.component import mount
from trainer.felt.nodes import Scene
from trainer.parts import challenge_scenes as scenes
from trainer.parts.challenge_address import MADE_FROM, WORD, read_challenge
from trainer.parts.friends_result import FRIEND, friends_result
from trainer.parts.playing import MOVED_ON, GamePage
from trainer.shell import navigation
from trainer.shell.site import site, site_address
from trainer.shell.tab import this_tab, whole_number_in_address

G = TypeVar("G", Run, Quiz)

_OWN_EVENTS = scenes.BeginTry, scenes.GiveName, scenes.LookAgain


class ChallengePage(GamePage[G]):
    def show(self) -> None:
        try:
            linked = self._linked()
        except PokerError as error:
            mount(self.kind.mode, scenes.bad_link(error))
            return
        if linked:
            if friend := friends_result(this_tab().query.get(FRIEND, ""), linked.length):
                this_tab().memory[_friend_key(linked)] = friend  # Other links to the challenge lack it.
            self._arrive(linked, wants_again=navigation.asked_start(self.kind.mode) is not None)
        super().show()

    def shown(self, sitting: Sitting[G]) -> Scene:
        challenge = self._challenge(sitting)
        if challenge is None or _is_playing(sitting, challenge):
            return self.scene(sitting)
        tries, is_under_way = tries_at(sitting.record, challenge), _is_open(sitting)
        if not tries or not tries[-1].is_over:
            return scenes.in_the_way(
                challenge, is_a_challenge=bool(sitting.game and sitting.game.setup.challenge)
            )
        complete = [each for each in tries if each.is_complete]
        if not complete:
            return scenes.given_up(challenge, is_under_way=is_under_way)
        record = sitting.record
        found = record.game(complete[-1].game_id)
        outcome = scenes.Outcome(
            challenge,
            first=complete[0],
            counts=complete[0] == tries[0] and complete[0].is_first,
            latest=complete[-1],
            judged=judged_keeps(found.game) if found else [],
            entries=entries_for(record, challenge) if site().has_visitors else None,
            site=site_address(),
            asks_name=not record.given_name,
            friend=this_tab().memory.get(_friend_key(challenge)),
        )
        return scenes.result(outcome, is_under_way=is_under_way)

    def receive(self, fields: Mapping[str, object]) -> None:
        if not any(fields.get("do") == kind.__struct_config__.tag for kind in _OWN_EVENTS):
            super().receive(fields)
            return
        sitting = self.load()
        match read_event(fields, scenes.BeginTry | scenes.GiveName | scenes.LookAgain):
            case scenes.GiveName(name):
                if sitting.record.given_name or fields.get("token") != sitting.token:
                    raise Illegal(MOVED_ON)
                Classes(sitting.record).rename(name)
            case scenes.BeginTry():
                challenge = self._challenge(sitting)
                if challenge is None or fields.get("token") != sitting.token:
                    raise Illegal(MOVED_ON)
                begin_try(sitting.record, challenge, sitting.uid)

    def _linked(self) -> Challenge | None:
        query = this_tab().query
        if WORD not in query:
            return None
        return read_challenge("quiz" if self.kind is Quiz else "practice", query)

    def _challenge(self, sitting: Sitting[G]) -> Challenge | None:
        """Returns the challenge that the address names, or else that of a game just finished."""
        game = sitting.game
        mark = game.setup.challenge if game and game.finished and not game.left else None
        return self._linked() or (mark.challenge if mark else None)

    def _arrive(self, challenge: Challenge, *, wants_again: bool) -> None:
        """Starts or resumes the challenge that a link names, unless another game is open.

        One that the learner has already ended starts again only if `wants_again`.
        """
        sitting = self.load()
        record = sitting.record
        made_from = whole_number_in_address(MADE_FROM) or (sitting.head and sitting.head.id)
        if made_from is not None:
            count_as_try(record, challenge, made_from)
        tries = tries_at(record, challenge)
        if not _is_open(sitting) and (wants_again or not (tries and tries[-1].is_over)):
            begin_try(record, challenge, sitting.uid)


def _is_playing(sitting: Sitting[G], challenge: Challenge) -> bool:
    mark = sitting.game.setup.challenge if sitting.game and _is_open(sitting) else None
    return mark is not None and mark.key == challenge_key(challenge)


def _friend_key(challenge: Challenge) -> str:
    return f"{FRIEND}:{challenge_key(challenge)}"


def _is_open(sitting: Sitting[G]) -> bool:
    """Returns whether a game is dealt and not over, even if no move has been made in it."""
    return sitting.game is not None and not sitting.game.over
