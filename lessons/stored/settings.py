"""A learner's choices. Each game copies what it needs when it starts."""

from contextlib import suppress
from typing import Self

from msgspec import structs

from engine.errors import Unreadable
from engine.rules import STANDARD, Rules, Wild
from engine.scoring import DEFAULT_SCORING, Scoring
from lessons.stored.decks import Deck, require_deck
from lessons.stored.scorings import StoredScoring
from lessons.stored.values import RulesCode, Stored, from_data


class Settings(Stored):
    rules: RulesCode = RulesCode.of(STANDARD)
    scoring: StoredScoring = StoredScoring.of(DEFAULT_SCORING)
    four_colours: bool = False
    own_scoring: StoredScoring | None = None
    """The last one edited or loaded, kept while a shipped one is in use."""
    own_deck: Deck = ()
    """For Decades. Empty means the shipped one."""

    def __post_init__(self) -> None:
        if self.own_deck:
            require_deck("own_deck", self.own_deck)

    def with_scoring(self, scoring: Scoring) -> Self:
        """A scoring that names wild cards brings them along, and takes them away when it goes."""
        rules = self.rules.value
        wild = scoring.wild or (Wild.NONE if self.scoring.wild else rules.wild)
        return structs.replace(
            self, scoring=StoredScoring.of(scoring), rules=RulesCode.of(rules.with_wild(wild))
        )

    def with_own_scoring(self, scoring: Scoring) -> Self:
        return structs.replace(self.with_scoring(scoring), own_scoring=StoredScoring.of(scoring))

    def with_rules(self, rules: Rules) -> Self:
        """A scoring that was made for other wild cards gives way to the usual one."""
        scoring = self.scoring if self.scoring.value.fits(rules.wild) else StoredScoring.of(DEFAULT_SCORING)
        return structs.replace(self, rules=RulesCode.of(rules), scoring=scoring)


def salvaged_settings(data: object) -> Settings:
    """Of settings that can't be read whole, the keys that can. The rest take their defaults."""
    readable = {}
    for key, value in data.items() if isinstance(data, dict) else ():
        with suppress(Unreadable):
            from_data({key: value}, Settings)
            readable[key] = value
    return from_data(readable, Settings)
