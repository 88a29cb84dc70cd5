"""A learner's choices. Each game copies what it needs when it starts."""

import unicodedata
from dataclasses import dataclass, replace
from typing import Self

from engine.errors import Illegal
from engine.rules import STANDARD, Rules, Wild
from engine.scoring import DEFAULT_SCORING, Scoring
from lessons.modes.game import Json
from lessons.stored.decks import Event, deck_from_data
from lessons.stored.scorings import scoring_from_data, scoring_to_data

MAX_NAME = 40


@dataclass(frozen=True)
class Settings:
    rules: Rules = STANDARD
    scoring: Scoring = DEFAULT_SCORING
    four_colours: bool = False
    own_scoring: Scoring | None = None
    """The last one edited or loaded, kept while a shipped one is in use."""
    own_deck: tuple[Event, ...] = ()
    """For Decades. Empty means the shipped one."""

    def with_scoring(self, scoring: Scoring) -> Self:
        """A scoring that names wild cards brings them along, and takes them away when it goes."""
        wild = scoring.wild or (Wild.NONE if self.scoring.wild else self.rules.wild)
        return replace(self, scoring=scoring, rules=self.rules.with_wild(wild))

    def with_own_scoring(self, scoring: Scoring) -> Self:
        return replace(self.with_scoring(scoring), own_scoring=scoring)

    def with_rules(self, rules: Rules) -> Self:
        """A scoring that was made for other wild cards gives way to the usual one."""
        return replace(
            self, rules=rules, scoring=self.scoring if self.scoring.fits(rules.wild) else DEFAULT_SCORING
        )

    def to_data(self) -> Json:
        return {
            "rules": self.rules.code,
            "scoring": scoring_to_data(self.scoring),
            "four_colours": self.four_colours,
            "own_scoring": self.own_scoring and scoring_to_data(self.own_scoring),
            "own_deck": [list(event) for event in self.own_deck],
        }

    @classmethod
    def from_data(cls, data: Json) -> Self:
        own = data["own_scoring"] and scoring_from_data(data["own_scoring"])
        return cls(
            Rules.from_code(data["rules"]),
            scoring_from_data(data["scoring"]),
            bool(data["four_colours"]),
            own,
            deck_from_data(data["own_deck"]) if data["own_deck"] else (),
        )


def clean_name(text: str) -> str:
    """A person's name with tidy spaces, or the reason why it won't do."""
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not name:
        raise Illegal("A name can't be empty.")
    if len(name) > MAX_NAME:
        raise Illegal(f"That name is too long: the limit is {MAX_NAME} characters.")
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
        raise Illegal("A name can't hold control characters.")
    return name
