"""The one list of modes, and the reading of a stored game of any of them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from lessons.modes.betting import BettingPractice
from lessons.modes.course.lesson_round import LessonRound
from lessons.modes.decades import DecadesGame
from lessons.modes.drills import Drill
from lessons.modes.friends.record import FriendsMatch
from lessons.modes.game import AnyGame
from lessons.modes.ledger import LedgerGame
from lessons.modes.live import LiveAnswers
from lessons.modes.match import TableGame
from lessons.modes.practice import Run
from lessons.modes.quiz import Quiz
from lessons.modes.ready import ReadyTest
from lessons.modes.real_hands import RealBets, RealHand
from lessons.modes.review import Review
from lessons.modes.today import Today
from lessons.modes.video_poker import VideoPoker
from lessons.questions.catalogue import SolutionSource, no_solution
from lessons.stored.backups import GameLabel
from lessons.stored.games import AnyLog
from lessons.stored.values import from_data, require

_MODES: tuple[type[AnyGame], ...] = (
    Run,
    VideoPoker,
    Quiz,
    BettingPractice,
    Drill,
    LessonRound,
    Review,
    Today,
    ReadyTest,
    TableGame,
    FriendsMatch,
    LiveAnswers,
    RealHand,
    RealBets,
    LedgerGame,
    DecadesGame,
)
MODES = {kind.mode: kind for kind in _MODES}


class ReadGame(NamedTuple):
    log: AnyLog
    game: AnyGame


def read_log(data: object) -> AnyLog:
    """Parses a stored game without replaying it. Raises `Unreadable`, naming the field, for a bad value."""
    mode = from_data(data, GameLabel).mode
    require(mode in MODES, f"mode is {mode!r}, which is no game of the trainer's")
    return MODES[mode].format.read_log(data)


def read_game(
    data: object,
    other_endings: Callable[[AnyLog], Iterable[AnyLog]] = lambda log: (),
    solution: SolutionSource = no_solution,
) -> ReadGame:
    """Parses and replays a stored game, and returns its log and the game, or raises `Unreadable`.

    A game that branched off another takes the grades of their shared moves from `other_endings(log)`.
    """
    log = read_log(data)
    if log.uid != log.root:
        log = log.borrowing(other_endings(log))
    game = MODES[log.mode].replay(log.setup, log.moves, solution)
    require(game.at_rest, "moves stops in the middle of a turn")
    return ReadGame(log, game)


def mode_title(mode: object) -> str:
    """Returns a mode's title, or "Unknown game" for any other value that a damaged game may hold."""
    return MODES[mode].title if isinstance(mode, str) and mode in MODES else "Unknown game"
