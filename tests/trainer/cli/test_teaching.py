from engine.cards.card import from_codes
from engine.cards.rules import STANDARD
from engine.odds.goals import POINTS
from lessons.grading.explanations.feedback import rule_line, why_line
from lessons.grading.verdicts import grade_keep
from tests.support.command import answers, run


def test_strategy_prints_the_card_with_its_price():
    status, [card] = answers("strategy", "--lines", 5)
    assert (status, len(card["lines"])) == (0, 5)
    assert card["lines"][-1]["text"].startswith("Otherwise")
    assert 0.9 < card["value"] / card["perfect"] < 1
    assert "of perfect play (estimate)." in run("strategy", "--goal", "win")[1]


def test_judge_gives_the_words_of_the_app_and_answers_a_bad_line_in_its_place():
    cases = b"8h 8d Ts Ac 2d / 8h 8d Ac\n8h 8d Ts Ac 2d / Kd\n8h 8d Ts Ac 2d\n8h 8d Ts Ac 2d /\n"
    status, (kicker, stranger, no_slash, nothing) = answers("judge", stdin=cases)
    verdict = grade_keep(from_codes("8h 8d Ts Ac 2d"), from_codes("8h 8d Ac"), STANDARD, POINTS)
    assert (kicker["rule"], kicker["why"]) == (rule_line(verdict), why_line(verdict))
    assert (kicker["slip"], kicker["card_keep"], kicker["line"]) == ("kept-kicker", ["8h", "8d"], 3)
    assert (status, nothing["slip"]) == (2, "threw-pair")
    assert "K♦" in stranger["error"]
    assert "one slash" in no_slash["error"]
