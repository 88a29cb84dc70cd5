"""Reads and writes a challenge's link. What a link leaves out is the app's default, not the reader's."""

import re
from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

from engine.cards.card import HAND_SIZE, Cards, to_codes
from engine.cards.notation import parse_cards
from engine.cards.rules import RULE_SETS, STANDARD, Rules, Wild
from engine.errors import PokerError, Unreadable
from engine.odds.goals import PointsGoal, TableGoal, WinGoal
from engine.odds.opponents import MAX_OPPONENTS
from engine.odds.scoring import DEFAULT_SCORING
from lessons.modes.challenges import USUAL_LENGTH, USUAL_THEME, new_challenge
from lessons.stored.challenges import FOR_POINTS, Challenge, ChallengeMode
from trainer.felt.inputs import link
from trainer.felt.nodes import Child, Node
from trainer.parts.terms_address import bad_value, read_number, read_rules, read_scoring, scoring_text

WORD = "challenge"
MADE_FROM = "from"
"""The key, in its maker's own link, for the id of the game that the challenge was made from."""
_BETWEEN = "-"
_LINK = re.compile(r"\b(practice|quiz)/?\?(\S+)")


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
    scoring, rules = read_scoring(query, DEFAULT_SCORING), read_rules(query, STANDARD)
    if scoring.wild and "wild" not in query:  # A scoring brings its wild cards along, as it does in Settings.
        rules = rules.with_wild(scoring.wild)
    return new_challenge(
        query.get(WORD, ""),
        mode,
        length=read_number("length", query["length"]) if "length" in query else None,
        theme=query.get("theme"),
        opponents=_opponents(query),
        rules=rules,
        scoring=scoring,
        hands=_hands(query.get("hands", ""), rules),
    )


def challenge_pasted(text: str) -> Challenge:
    """Reads a challenge from pasted text that holds its link, on whichever site."""
    if found := _LINK.search(text):
        query = dict(parse_qsl(found[2].rstrip(".,;)>\"'")))
        return read_challenge("quiz" if found[1] == "quiz" else "practice", query)
    raise Unreadable(
        "That is no challenge's link. Look for one with practice?challenge= or quiz?challenge= in it."
    )


def _opponents(query: Mapping[str, str]) -> list[int]:
    """Returns the number of opponents in each hand. The goal `win` is read as `table`."""
    goal, text = query.get("goal", TableGoal.name), query.get("opponents", "1")
    if goal not in (TableGoal.name, WinGoal.name, PointsGoal.name):
        raise bad_value("goal", goal, f"{TableGoal.name} or {PointsGoal.name}")
    counts = [read_number("opponents", each) for each in text.split(_BETWEEN)]
    if max(counts) > MAX_OPPONENTS:
        raise bad_value("opponents", text, f"{MAX_OPPONENTS} at most")
    return [FOR_POINTS] if goal == PointsGoal.name else counts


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
