"""Makes challenges from a word, a day, chosen hands or a finished game, and sets up a try at one."""

import hashlib
import unicodedata
from collections.abc import Sequence
from dataclasses import astuple
from datetime import date
from functools import lru_cache

import regex

from engine.cards.card import Cards, to_codes
from engine.cards.rules import STANDARD, Rules, Wild
from engine.errors import Illegal
from engine.odds.goals import opponents_in
from engine.odds.scoring import DEFAULT_SCORING, Scoring
from lessons.grading.dilemmas import WILD_CARD
from lessons.grading.rating import FIRST_RATING
from lessons.modes import quiz
from lessons.modes.game import AnyGame
from lessons.modes.judged import JudgedKeep
from lessons.modes.practice import Run
from lessons.modes.quiz import Quiz
from lessons.questions.challenge_deals import challenge_hands, picked
from lessons.questions.keeps import set_keep_question
from lessons.stored.challenges import (
    ANY_DEAL,
    FOR_POINTS,
    LONGEST_WORD,
    THEMES,
    TRICKY,
    Challenge,
    ChallengeMode,
    ChallengeTry,
)
from lessons.stored.practice import LENGTHS, RunSetup
from lessons.stored.questions import KeepQuestion
from lessons.stored.quiz import MIXED, QuizSetup
from lessons.stored.rounds import LONGEST_ROUND, Focus
from lessons.stored.scorings import StoredGoal, StoredScoring
from lessons.stored.tasks import ChallengeTask
from lessons.stored.values import CardCodes, RulesCode
from lessons.wording.names import isolated

USUAL_LENGTH = {Run.mode: LENGTHS[0], Quiz.mode: quiz.LENGTH}
USUAL_THEME = {Run.mode: ANY_DEAL, Quiz.mode: TRICKY}
MOST_HANDS = max(LENGTHS)
_DAILY = "daily-"
_KEY_LENGTH = 24
# In many scripts the vowels are marks, and some words need a joiner between their letters.
_WORD_LETTER = r"[\p{Letter}\p{Number}\p{Mark}\p{Join_Control}]"
_WORD_PARTS = (
    ["bold", "calm", "cool", "keen", "lucky", "quick", "quiet", "sharp", "sly", "steady", "wise"],
    ["ace", "club", "dealer", "deuce", "diamond", "heart", "jack", "joker", "king", "queen", "spade"],
    [str(number) for number in range(100, 1000)],
)


def clean_word(text: str) -> str:
    """Returns a challenge's word trimmed and in lower case, since people will type it.

    Raises `Illegal` if it is empty, too long, or holds anything but letters, digits and dashes.
    """
    word = unicodedata.normalize("NFC", text.strip().lower()[: 2 * LONGEST_WORD])
    if not regex.fullmatch(rf"({_WORD_LETTER}|-){{1,{LONGEST_WORD}}}", word):
        raise Illegal(
            f"A challenge's word is 1 to {LONGEST_WORD} letters, digits and dashes, with no spaces."
        )
    return word


def word_from_name(name: str) -> str:
    """Makes a challenge's word from a name that was typed, with dashes for its spaces and signs."""
    return "-".join(
        regex.findall(rf"(?=[\p{{Letter}}\p{{Number}}]){_WORD_LETTER}+", regex.sub("['’]", "", name))
    )


def word_for(label: str) -> str:
    """Turns any text into a word that is easy to say, such as sly-queen-407, and always the same one."""
    return "-".join(picked(among, 1, f"{label}:{place}")[0] for place, among in enumerate(_WORD_PARTS))


def new_challenge(
    word: str,
    mode: ChallengeMode,
    *,
    length: int | None = None,
    theme: str | None = None,
    opponents: Sequence[int] = (1,),
    rules: Rules = STANDARD,
    scoring: Scoring = DEFAULT_SCORING,
    hands: Sequence[Cards] = (),
) -> Challenge:
    """Makes a challenge, or raises `Illegal` if its terms don't fit. Chosen `hands` set its length.

    `opponents` holds one count of opponents for all the hands, or one for each. `FOR_POINTS` in place of a
    count means that the hand is played for points.
    """
    length = len(hands) or (USUAL_LENGTH[mode] if length is None else length)
    most = LONGEST_ROUND if hands and mode == Quiz.mode else MOST_HANDS
    if not 1 <= length <= most:
        raise Illegal(f"A challenge has 1 to {most} hands, not {length:,}.")
    theme = USUAL_THEME[mode] if hands or theme is None else theme
    if theme not in THEMES:
        raise Illegal(f"There is no theme {theme[:LONGEST_WORD]!r}. The themes are {', '.join(THEMES)}.")
    if len(opponents) not in (1, length):
        raise Illegal("Give one number of opponents for all the hands, or one for each.")
    if mode == Run.mode and set(opponents) not in ({FOR_POINTS}, {1}):
        raise Illegal("Hand practice is played for points, or against one opponent. The quiz can have more.")
    if theme == WILD_CARD.key and not rules.wild.cards:
        rules = rules.with_wild(Wild.JOKER)
    has_points = mode == Run.mode or FOR_POINTS in opponents
    return Challenge(
        word=clean_word(word),
        mode=mode,
        rules=RulesCode.of(rules),
        scoring=StoredScoring.of(scoring if has_points else DEFAULT_SCORING),
        opponents=tuple(opponents) * (length // len(opponents)),
        theme=theme,
        hands=tuple(map(CardCodes.of, hands)),
    )


def daily_deal(day: date) -> Challenge:
    return new_challenge(f"{_DAILY}{day}", "practice", theme=TRICKY)


def challenge_title(challenge: Challenge) -> str:
    try:
        day = date.fromisoformat(challenge.word.removeprefix(_DAILY))
    except ValueError:
        day = None
    if day and challenge == daily_deal(day):
        return f"Daily deal, {day.day} {day:%B %Y}"
    return f"Challenge “{isolated(challenge.word)}”"


@lru_cache(maxsize=256)
def challenge_key(challenge: Challenge) -> str:
    """Returns a hash of a challenge's cards and terms, by which tries at the same challenge are matched.

    The word is left out, so that renaming a challenge does not give anyone a second first try.
    """
    terms = challenge.mode, challenge.rules, challenge.scoring.fingerprint, *map(str, challenge.opponents)
    whole = "\n".join((*terms, *map(to_codes, challenge_hands(challenge))))
    return hashlib.sha256(whole.encode()).hexdigest()[:_KEY_LENGTH]


def challenge_from(game: AnyGame) -> Challenge | None:
    """Returns the challenge that a game is a try at, or else makes one from a finished game's cards.

    That needs a practice run, or a quiz of keeps under one set of rules and one scoring. Others give None.
    """
    if mark := game.challenge_in(game.setup):
        return mark.challenge
    if not (isinstance(game, Run | Quiz) and game.finished):
        return None
    if isinstance(game, Run):
        return new_challenge(
            word_for(" ".join(game.setup.hands)),
            "practice",
            opponents=[opponents_in(game.goal)],
            rules=game.rules,
            scoring=game.scoring,
            hands=[codes.value for codes in game.setup.hands],
        )
    asked = [each for each in game.questions if isinstance(each, KeepQuestion)]
    scorings = {each.goal.scoring for each in asked if each.goal.scoring}
    if asked != game.questions or len({each.rules for each in asked}) > 1 or len(scorings) > 1:
        return None
    return new_challenge(
        word_for(" ".join(each.deal for each in asked)),
        "quiz",
        opponents=[opponents_in(each.goal.value) for each in asked],
        rules=asked[0].rules.value,
        scoring=scorings.pop().value if scorings else DEFAULT_SCORING,
        hands=[each.deal.value for each in asked],
    )


def try_at(challenge: Challenge, *, is_first: bool) -> RunSetup | QuizSetup:
    """Sets up a game of the challenge, under its own rules and scoring and not the learner's.

    Unless `is_first`, the answers are marked as retries, which count toward no rating or trend.
    """
    mark, hands = ChallengeTry(challenge, challenge_key(challenge), is_first), challenge_hands(challenge)
    if challenge.mode == Run.mode:
        return RunSetup(
            challenge.rules,
            challenge.scoring,
            tuple(map(CardCodes.of, hands)),
            for_people=FOR_POINTS not in challenge.opponents,
            challenge=mark,
        )
    questions = tuple(
        set_keep_question(deal, challenge.rules.value, goal)
        for deal, goal in zip(hands, challenge.goals, strict=True)
    )
    setup = QuizSetup(
        length=challenge.length,
        seed=0,
        focus=Focus(challenge_title(challenge), questions),
        again=None if is_first else questions,
        rules=challenge.rules,
        theme=MIXED,
        goal=StoredGoal.of(challenge.goals[0]),
        rating=astuple(FIRST_RATING),
        challenge=mark,
    )
    return Quiz.begin(setup)


def challenge_task(challenge: Challenge) -> ChallengeTask:
    return ChallengeTask(challenge, challenge_key(challenge))


def judged_keeps(game: AnyGame) -> list[JudgedKeep]:
    return [each for each in game.answers if isinstance(each, JudgedKeep)]
