"""Reads and writes the rules and the scoring in a link's query."""

import json
import re
from collections.abc import Mapping

from data.formats.scorings import scoring_from_table
from data.shipped.scorings import shipped_scorings
from engine.cards.rules import RULE_SETS, Rules, Wild
from engine.errors import PokerError, Unreadable
from engine.odds.scoring import DEFAULT_SCORING, Scoring
from lessons.stored.scorings import StoredScoring
from lessons.stored.values import to_data

_LONGEST_QUOTE = 40


def read_rules(query: Mapping[str, str], default: Rules) -> Rules:
    """Returns the rules that the keys `rules` and `wild` name."""
    name = query.get("rules", default.code)
    try:
        rules = RULE_SETS.get(name.lower()) or Rules.from_code(name)
    except ValueError:
        raise bad_value("rules", name, f"one of {', '.join(RULE_SETS)}") from None
    wild = query.get("wild", rules.wild)
    if wild not in list(Wild):
        raise bad_value("wild", wild, f"one of {', '.join(Wild)}")
    return rules.with_wild(Wild(wild))


def read_scoring(query: Mapping[str, str], default: Scoring) -> Scoring:
    """Returns the scoring that the key `scoring` names or writes out."""
    if (text := query.get("scoring")) is None:
        return default
    try:
        return shipped_scorings().get(text) or scoring_from_table(json.loads(text))
    except PokerError:
        raise
    except (ValueError, AttributeError, RecursionError):
        wanted = "one that comes with the trainer, or one written out whole"
        raise bad_value("scoring", text, wanted) from None


def read_number(key: str, text: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", text):
        raise bad_value(key, text, "a whole number")
    return int(text)


def bad_value(key: str, text: str, wanted: str) -> Unreadable:
    return Unreadable(f"The link's {key} can't be {text[:_LONGEST_QUOTE]!r}. It must be {wanted}.")


def terms_query(rules: Rules, scoring: Scoring = DEFAULT_SCORING) -> dict[str, str]:
    """Returns the query keys that spell out the rules and scoring, so a link means the same to everyone."""
    return {"rules": rules.code, "scoring": scoring_text(scoring)}


def scoring_text(scoring: Scoring) -> str:
    """Returns a shipped scoring's name, or any other scoring written out as JSON."""
    for name, shipped in shipped_scorings().items():
        if shipped == scoring:
            return name
    return json.dumps(to_data(StoredScoring.of(scoring)), separators=(",", ":"))
