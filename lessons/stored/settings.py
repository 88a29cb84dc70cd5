"""A learner's choices. Each game copies what it needs when it starts."""

from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from typing import Annotated, Self

from msgspec import structs

from engine.cards.rules import STANDARD, Rules, Wild
from engine.errors import Illegal, Unreadable
from engine.odds.goals import TABLE, Goal, PointsGoal
from engine.odds.scoring import DEFAULT_SCORING, Scoring
from lessons.stored.decks import Deck, require_deck
from lessons.stored.scorings import MAX_SCORING_NAME, StoredScoring
from lessons.stored.values import RulesCode, Stored, from_data, how_many

MAX_OWN_SCORINGS = 50


class Aim(StrEnum):
    """What a learner is here for. The values are stored."""

    PEOPLE = "people"
    SCORES = "scores"


class Settings(Stored):
    rules: RulesCode = RulesCode.of(STANDARD)
    scoring: StoredScoring = StoredScoring.of(DEFAULT_SCORING)
    four_colours: bool = False
    own_scoring: StoredScoring | None = None
    """The learner's own scoring that was used last. It is kept while a shipped one is in use."""
    own_deck: Deck = ()
    """The learner's own deck for Decades; empty if the shipped one is in use."""
    earlier_scorings: Annotated[tuple[StoredScoring, ...], how_many(0, MAX_OWN_SCORINGS - 1)] = ()
    """The learner's other own scorings, the latest first."""
    chosen_wild: Wild = Wild.NONE
    """The wild cards to go back to, while the scoring in use has brought its own."""
    chosen_aim: Aim | None = None
    """The aim that the learner chose; None until they have said."""

    def __post_init__(self) -> None:
        if self.own_deck:
            require_deck("own_deck", self.own_deck)

    @property
    def aim(self) -> Aim:
        return self.chosen_aim or Aim.PEOPLE

    @property
    def goal(self) -> Goal:
        is_for_people = self.aim == Aim.PEOPLE and self.scoring.is_usual
        return TABLE if is_for_people else PointsGoal(self.scoring.value)

    def with_aim(self, aim: Aim) -> Self:
        return structs.replace(self, chosen_aim=aim)

    @property
    def own_scorings(self) -> tuple[StoredScoring, ...]:
        """Lists the learner's own scorings, the latest first."""
        return (self.own_scoring, *self.earlier_scorings) if self.own_scoring else self.earlier_scorings

    def with_rules(self, rules: Rules) -> Self:
        """Returns the settings with these rules, and the usual scoring if theirs needs other wild cards."""
        scoring = self.scoring if self.scoring.value.fits(rules.wild) else StoredScoring.of(DEFAULT_SCORING)
        return structs.replace(self, rules=RulesCode.of(rules), scoring=scoring)

    def with_scoring(self, scoring: Scoring) -> Self:
        """Returns the settings with this scoring in use, and with the wild cards that it names, if any.

        The learner's own choice of wild cards is remembered, and comes back with a scoring that names none.
        """
        rules = self.rules.value
        own_wild = self.chosen_wild if self.scoring.wild else rules.wild
        stored = StoredScoring.of(scoring)
        return structs.replace(
            self._keeping(sorted(self.own_scorings, key=lambda each: each != stored)),
            scoring=stored,
            rules=RulesCode.of(rules.with_wild(scoring.wild or own_wild)),
            chosen_wild=own_wild if scoring.wild else Wild.NONE,
        )

    def with_own_scoring(self, scoring: Scoring) -> Self:
        """Returns the settings with this scoring saved as the learner's own, and in use.

        If a different one has its name, it gets a number. Raises `Illegal` if the learner has too many.
        """
        own = self._named_apart(StoredScoring.of(scoring))
        others = [each for each in self.own_scorings if each != own]
        if len(others) >= MAX_OWN_SCORINGS:
            raise Illegal(
                f"You have {MAX_OWN_SCORINGS} scorings of your own, which is the limit. Remove one first."
            )
        return self._keeping([own, *others]).with_scoring(own.value)

    def without_own_scoring(self, scoring: StoredScoring) -> Self:
        rest = self._keeping([each for each in self.own_scorings if each != scoring])
        return rest.with_scoring(DEFAULT_SCORING) if self.scoring == scoring else rest

    def with_belongings_of(self, other: "Settings") -> Self:
        """Returns these settings plus the other's own scorings, as far as there is room.

        The other's Decades deck is taken too if there is none here. The rules and scoring in use stay.
        """
        merged = structs.replace(self, own_deck=self.own_deck or other.own_deck)
        for scoring in other.own_scorings:
            own, theirs = merged.own_scorings, merged._named_apart(scoring)
            if theirs not in own and len(own) < MAX_OWN_SCORINGS:
                merged = merged._keeping([*own, theirs])
        return merged

    def _keeping(self, scorings: Sequence[StoredScoring]) -> Self:
        """Returns the settings with just these as the learner's own scorings, the latest first."""
        return structs.replace(
            self, own_scoring=scorings[0] if scorings else None, earlier_scorings=tuple(scorings[1:])
        )

    def _named_apart(self, scoring: StoredScoring) -> StoredScoring:
        """Returns the scoring under the first of `name`, `name (2)`, ... that no different one has."""
        by_name, named, number = {each.name: each for each in self.own_scorings}, scoring, 1
        while by_name.get(named.name, named) != named:
            number += 1
            ending = f" ({number})"
            named = structs.replace(scoring, name=scoring.name[: MAX_SCORING_NAME - len(ending)] + ending)
        return named


def salvaged_settings(data: object) -> Settings:
    """Reads every key of damaged settings that can be read. The rest take their defaults."""
    readable = {}
    for key, value in data.items() if isinstance(data, dict) else ():
        with suppress(Unreadable):
            from_data({key: value}, Settings)
            readable[key] = value
    return from_data(readable, Settings)
