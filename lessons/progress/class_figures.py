"""What a class's answers add up to: its skills, its commonest slips and its most missed hands."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lessons.grading.grades import Grade
from lessons.grading.slips import Slip
from lessons.modes.live import LiveAnswers
from lessons.progress.homework import task_for
from lessons.progress.mastery import Mastery
from lessons.progress.strength import State, Strength
from lessons.questions.catalogue import topic_of
from lessons.questions.misses import Miss, is_forgiven, slip_in
from lessons.stored.decisions import KEEP
from lessons.stored.tasks import RoundTask


class Pupil(NamedTuple):
    id: int
    name: str
    joined_at: float
    code_renewable: bool


class PupilAnswer(NamedTuple):
    """A pupil's first try at one question or hand."""

    pupil: int
    mode: str
    task: str | None
    """The key of the homework task that the answer's game counts toward, if any."""
    challenge: str | None
    game_id: int
    turn: int
    at: float
    grade: str
    hints: int
    loss: float
    par: float | None
    opponents: int
    kind: str
    pattern: str
    rules: str
    cards: str
    choice: str
    answer: str
    unit: str

    @property
    def right(self) -> bool:
        return Grade(self.grade).right

    @property
    def slip(self) -> Slip:
        """The slip behind this answer, which must be a miss."""
        return slip_in(Miss.of(self))

    @property
    def cost(self) -> float:
        return self.loss / self.par if self.par else 0.0

    @property
    def hand(self) -> tuple[object, ...]:
        """A key that is equal for all answers to one question."""
        if self.kind != KEEP:
            is_asked_of_all = self.mode == LiveAnswers.mode and self.cards
            return (self.kind, self.rules, self.cards) if is_asked_of_all else (self.game_id, self.turn)
        # In older runs of hand practice, answers to one deal may be filed under points or under one opponent.
        return self.challenge, self.rules, self.cards, self.opponents or 1


class CommonSlip(NamedTuple):
    slip: Slip
    pupils: list[int]
    """The ids of the pupils who made the slip, those who made it most often first."""
    times: int
    example: PupilAnswer
    remedy: RoundTask | None


def commonest_slips(misses: Iterable[PupilAnswer]) -> list[CommonSlip]:
    """Sums up the misses by slip, with an example and an exercise for each. The most widespread comes first.

    They rank by pupils and only then by times, so that one busy pupil does not speak for the class. Draws
    that would be right at a table are left out.
    """
    by_slip = defaultdict(list)
    for miss in misses:
        if not is_forgiven(Miss.of(miss)):
            by_slip[miss.slip].append(miss)
    found = [
        CommonSlip(
            slip,
            [pupil for pupil, _ in Counter(miss.pupil for miss in alike).most_common()],
            len(alike),
            next(iter(most_missed(alike)), alike)[0],
            task_for(Counter(miss.pattern for miss in alike).most_common(1)[0][0]),
        )
        for slip, alike in by_slip.items()
    ]
    return sorted(found, key=lambda each: (-len(each.pupils), -each.times))


def by_hand(answers: Iterable[PupilAnswer]) -> dict[tuple[object, ...], list[PupilAnswer]]:
    """Groups answers by their hand, keeping only the first from each pupil."""
    found: dict[tuple[object, ...], dict[int, PupilAnswer]] = defaultdict(dict)
    for answer in answers:
        found[answer.hand].setdefault(answer.pupil, answer)
    return {hand: list(by_pupil.values()) for hand, by_pupil in found.items()}


def most_missed(misses: Iterable[PupilAnswer]) -> list[list[PupilAnswer]]:
    """Returns, for each hand, the first miss of each pupil who missed it. The most missed hand comes first.

    Among equals, hands from a challenge come first, and then the costlier. Misses with no cards are left out.
    """
    hands = by_hand(miss for miss in misses if miss.cards).values()
    return sorted(
        hands, key=lambda alike: (-len(alike), not alike[0].challenge, -sum(miss.cost for miss in alike))
    )


def most_telling(answers: Sequence[PupilAnswer]) -> PupilAnswer:
    """Picks the answer to show for one hand: the commonest miss, or the commonest answer if nobody missed.

    Where goals differ, an answer graded against opponents is preferred to a commoner one graded for points.
    """
    counts = Counter(each.choice for each in answers)
    return max(answers, key=lambda each: (not each.right, each.opponents, counts[each.choice]))


def is_shaky(strength: Strength) -> bool:
    """Says whether a skill is still being learned, and at most half of the answers about it were right."""
    return strength.state == State.LEARNING and 2 * strength.right <= strength.asked


SkillGrid = dict[str, dict[str, list[Strength | None]]]
"""Each pupil's strength, by area and skill; None where the pupil's map does not have that skill."""


def skill_grid(maps: Sequence[Mastery]) -> SkillGrid:
    """Returns, by area title and skill name, each pupil's strength in the order of `maps`.

    Skills are matched by name, since pupils with other aims or rules learn other strategy cards.
    """
    grid: SkillGrid = {}
    for column, mastery in enumerate(maps):
        for area in mastery.areas:
            rows = grid.setdefault(area.title, {})
            for skill, strength in mastery.of(area):
                rows.setdefault(skill.name, [None] * len(maps))[column] = strength
    return grid


def live_rows(pupil_ids: Sequence[int], answers: Sequence[PupilAnswer]) -> dict[str, list[Strength | None]]:
    """Returns, for each topic in the live rounds' answers, each pupil's strength in the order of `pupil_ids`.

    The latest topic comes first. These rows are needed because some topics are on no mastery map.
    """
    rows: dict[str, list[Strength | None]] = {}
    for answer in reversed(answers):
        row = rows.setdefault(topic_of(answer.pattern), [Strength()] * len(pupil_ids))
        if answer.pupil in pupil_ids:
            column = pupil_ids.index(answer.pupil)
            row[column] = (row[column] or Strength()).after([(answer.at, answer.right)])
    return rows
