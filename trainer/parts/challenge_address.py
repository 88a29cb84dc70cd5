"""A challenge, to and from its link. What a link leaves out is the product's default, never the reader's."""

import re
from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

from engine.cards.card import HAND_SIZE, Cards, to_codes
from engine.cards.notation import parse_cards
from engine.cards.rules import RULE_SETS, Rules, Wild
from engine.errors import PokerError, Unreadable
from engine.odds.goals import PointsGoal, TableGoal, WinGoal
from engine.odds.opponents import MAX_OPPONENTS
from engine.odds.scoring import DEFAULT_SCORING, Scoring
from lessons.modes.challenges import USUAL_LENGTH, USUAL_THEME, new_challenge
from lessons.stored.challenges import FOR_POINTS, Challenge, ChallengeMode
from trainer.felt.nodes import Child, Node, link
from trainer.parts.calculator_address import scoring_named, scoring_text

WORD = "challenge"
MADE_FROM = "from"
"""In its maker's own link: the id of the game that it was made of."""
_BETWEEN = "-"
_LINK = re.compile(r"\b(practice|quiz)/?\?(\S+)")
_LONGEST_QUOTE = 40


def challenge_query(challenge: Challenge) -> dict[str, str]:
    rules, scoring, counts = challenge.rules.value, challenge.scoring.value, set(challenge.opponents)
    query = {WORD: challenge.word}
    if challenge.theme != USUAL_THEME[challenge.mode]:
        query["theme"] = challenge.theme
    if not challenge.hands and challenge.length != USUAL_LENGTH[challenge.mode]:
        query["length"] = str(challenge.length)
    if counts == {FOR_POINTS}:
        query["goal"] = PointsGoal.name
    elif counts != {1}:
        query["opponents"] = _BETWEEN.join(map(str, counts if len(counts) == 1 else challenge.opponents))
    if rules.name != "standard":
        query["rules"] = rules.name if rules.name in RULE_SETS else rules.code
    if rules.wild != (scoring.wild or Wild.NONE):
        query["wild"] = rules.wild
    if scoring != DEFAULT_SCORING:
        query["scoring"] = scoring_text(scoring)
    if challenge.hands:
        query["hands"] = _BETWEEN.join(to_codes(each.value).replace(" ", "") for each in challenge.hands)
    return query


def challenge_url(challenge: Challenge, site: str) -> str:
    return f"{site}/{challenge.mode}?{urlencode(challenge_query(challenge))}"


def challenge_link(
    label: Child, challenge: Challenge, style: str = "", *, made_from: int | None = None
) -> Node:
    own = {} if made_from is None else {MADE_FROM: str(made_from)}
    return link(label, challenge.mode, style, query=challenge_query(challenge) | own)


def read_challenge(mode: ChallengeMode, query: Mapping[str, str]) -> Challenge:
    scoring = _scoring(query.get("scoring"))
    rules = _rules(query, scoring)
    return new_challenge(
        query.get(WORD, ""),
        mode,
        length=_number("length", query["length"]) if "length" in query else None,
        theme=query.get("theme"),
        opponents=_opponents(query),
        rules=rules,
        scoring=scoring,
        hands=_hands(query.get("hands", ""), rules),
    )


def challenge_pasted(text: str) -> Challenge:
    """From a link to any site, or from a result's line."""
    if found := _LINK.search(text):
        query = dict(parse_qsl(found[2].rstrip(".,;)>\"'")))
        return read_challenge("quiz" if found[1] == "quiz" else "practice", query)
    raise Unreadable(
        "That is no challenge's link. Look for one with practice?challenge= or quiz?challenge= in it."
    )


def _odd(key: str, text: str, wanted: str) -> Unreadable:
    return Unreadable(f"Its {key} can't be {text[:_LONGEST_QUOTE]!r}. It must be {wanted}.")


def _number(key: str, text: str) -> int:
    if not re.fullmatch("[0-9]{1,6}", text):
        raise _odd(key, text, "a whole number")
    return int(text)


def _opponents(query: Mapping[str, str]) -> list[int]:
    """A challenge against people is always for the table, so `win` means the same."""
    goal, text = query.get("goal", TableGoal.name), query.get("opponents", "1")
    if goal not in (TableGoal.name, WinGoal.name, PointsGoal.name):
        raise _odd("goal", goal, f"{TableGoal.name} or {PointsGoal.name}")
    counts = [_number("opponents", each) for each in text.split(_BETWEEN)]
    if max(counts) > MAX_OPPONENTS:
        raise _odd("opponents", text, f"{MAX_OPPONENTS} at most")
    return [FOR_POINTS] if goal == PointsGoal.name else counts


def _scoring(text: str | None) -> Scoring:
    try:
        return DEFAULT_SCORING if text is None else scoring_named(text)
    except PokerError:
        raise
    except (ValueError, AttributeError, RecursionError):
        raise _odd(
            "scoring", text or "", "one that comes with the trainer, or one written out whole"
        ) from None


def _rules(query: Mapping[str, str], scoring: Scoring) -> Rules:
    """A scoring that names wild cards brings them along, as it does in Settings."""
    name, wild = query.get("rules", "standard"), query.get("wild")
    try:
        rules = RULE_SETS.get(name.lower()) or Rules.from_code(name)
    except ValueError:
        raise _odd("rules", name, f"one of {', '.join(RULE_SETS)}") from None
    if wild is not None and wild not in list(Wild):
        raise _odd("wild", wild, f"one of {', '.join(Wild)}")
    return rules.with_wild(Wild(wild) if wild else scoring.wild or rules.wild)


def _hands(text: str, rules: Rules) -> list[Cards]:
    hands = []
    for number, part in enumerate(text.split(_BETWEEN) if text else (), 1):
        try:
            cards = parse_cards(part)
            if len(cards) not in (HAND_SIZE, 2 * HAND_SIZE) or len(set(cards)) < len(cards):
                raise Unreadable("It must be five different cards, or ten with those to be drawn.")
            for start in range(0, len(cards), HAND_SIZE):
                rules.check_hand(cards[start : start + HAND_SIZE])
        except PokerError as error:
            raise Unreadable(f"Hand {number}: {error}") from None
        hands.append(cards)
    return hands
