from collections import Counter
from random import Random

import pytest

from data.shipped.solution import shipped_solution
from engine.odds.keeps import KEEPS_DRAWING
from engine.solver.spots import spot_at
from engine.solver.survey import groups_at, values_by_group
from engine.table.lines import next_moves, played
from engine.table.play import Phase
from lessons.coach.solved_game import kinds_at, range_of, spot_of, survey
from lessons.modes.focus import spot_focus
from lessons.stored.events import Swap
from tests.lessons.modes.test_match import sit, to_the_draw
from tests.support.random_play import words
from trainer.pages.solution import scenes
from trainer.parts.moments import spot_link
from trainer.parts.solution_address import SpotChoice, read_spot

LINES = ["", "kb", "bbb", "bc", "bc3", "kk44", "bc31kb", "bbc02bb"]


@pytest.mark.parametrize("line", LINES)
def test_the_picture_of_every_hand_agrees_with_the_coachs_figures_for_one(line):
    play, rng = played(2, line), Random(1)
    spot = spot_of(play, play.actor, shipped_solution())
    groups, values = groups_at(spot), values_by_group(spot)
    assert (sum(kind.members for kind in kinds_at(spot)) == 1).all()
    for group in rng.sample(range(len(groups.examples)), 10):
        one = spot_at(play, play.actor, tuple(groups.examples[group].tolist()), shipped_solution())
        own = (
            [one.values()[each].max() for each in KEEPS_DRAWING] if one.phase == Phase.DRAW else one.values()
        )
        assert one.group == group
        assert values[:, group] == pytest.approx(own, abs=0.01)


def test_ranges_start_from_the_published_counts_and_narrow_with_the_betting():
    dealt, raised = (range_of(played(2, line), 1, shipped_solution()) for line in ("", "bb"))
    assert dealt["Three of a kind"] == pytest.approx(54_912 / 2_598_960)
    assert raised["Three of a kind"] > 3 * dealt["Three of a kind"]
    assert sum(raised.values()) == pytest.approx(1)


def test_a_fold_is_worth_nothing_from_here_on():
    for line in ("b", "bc33b"):
        rows = survey(played(2, line), shipped_solution()).rows
        assert [row.worths[0] for row in rows] == pytest.approx([0] * len(rows), abs=1e-6)


def test_any_line_can_be_walked_to_its_end_and_any_spot_drilled():
    rng = Random(1)
    for _ in range(12):
        line = ""
        while True:
            said = " ".join(words(scenes.spot(SpotChoice(line), shipped_solution())))
            assert "nan" not in said.split() and "nan%" not in said
            if not (moves := next_moves(played(2, line))):
                break
            if rng.random() < 0.2:
                questions = spot_focus(line, rng, shipped_solution).questions
                assert {question.moment.line for question in questions} == {line}
                assert all(len(question.options) > 1 for question in questions)
            line += rng.choice(list(moves))
        assert "takes the pot" in said


def test_an_address_reads_back():
    choice = read_spot({"line": " BC3 ", "hand": "ks kd kh 4c 4d"})
    assert choice.query == {"line": "bc3", "hand": "Ks Kd Kh 4c 4d"}
    assert read_spot({"line": "bf", "hand": "Ks Kd Kh 4c 4d"}) == SpotChoice("bf")


@pytest.mark.parametrize("line", ["bc", "bc3", "kk"])
def test_a_drill_of_a_draw_can_be_failed(line):
    questions = spot_focus(line, Random(1), shipped_solution).questions
    can_be_missed = [not all(each.grade.right for each in question.options) for question in questions]
    assert sum(can_be_missed) > len(questions) / 2


@pytest.mark.parametrize("line", ["", "b", "bc", "bc33", "bc33b", "kk44"])
def test_a_drill_has_no_one_answer(line):
    questions = spot_focus(line, Random(1), shipped_solution).questions
    labels = [question.options[question.answer[0]].label.split() for question in questions]
    answers = Counter((label[0], len(label)) for label in labels)
    assert max(answers.values()) <= len(questions) / 2


def test_a_hand_is_kept_along_the_line_and_back():
    start = choice = read_spot({"hand": "Js Jd 6c 3h 2d"})
    for letter in "bc31k":
        choice = read_spot(choice.after(letter, shipped_solution()).query)
        assert {*start.cards[:2]} < {*choice.cards}
    assert (choice.seat, choice.dealt, len({*choice.cards} & {*start.cards})) == (0, start.cards, 2)
    assert (choice.back_to(""), choice.back_to("bc3").cards) == (start, choice.cards)


def test_the_review_and_the_solved_game_give_a_keep_the_same_figure():
    game = to_the_draw(sit(hands=("Js Jd 6c 3h 2d", "4c 5d 7h 9s Kc"), level="hard", opponents=1))
    game.play(Swap(marks=[0, 1]))
    decided = game.decided[-1]
    link = spot_link(decided.judged.question, decided.judged.decision)
    said = words(scenes.spot(read_spot(link["event"]["query"]), shipped_solution()))
    assert f"costs about {decided.cost:.1f}" in said
    assert "Keep the pair and draw three" in " ".join(said)


def test_the_solved_game_says_why_it_checks_three_of_a_kind():
    said = " ".join(words(scenes.spot(read_spot({"hand": "7s 7d 7c 3h 2d"}), shipped_solution())))
    assert "It holds back with some good hands, or every check would look weak." in said
