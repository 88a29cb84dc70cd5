import shutil
from random import Random

import pytest

from data.shipped.solution import shipped_solution
from data.store.database import Database
from data.store.history import current_rating, mastery_of, match_again, review_plan, slip_drill, today_items
from data.store.learners import Learners
from engine.cards.rules import STANDARD, Wild
from engine.errors import Illegal, Unreadable
from engine.table.play import Phase
from lessons.coach.book import chart_line
from lessons.coach.weighing import planned_keep
from lessons.grading.rating import Rating
from lessons.grading.slips.bets import BET_SLIPS, bet_slip
from lessons.modes.betting import BIG_BETS, THEMES, BettingPractice, new_betting
from lessons.modes.focus import question_like
from lessons.modes.judged import JudgedChoice
from lessons.modes.match import TableGame
from lessons.modes.match_review import costliest
from lessons.modes.quiz import BETTING_THEMES, Quiz, new_quiz
from lessons.modes.review import Review
from lessons.questions.big_bets import BIG_BET_RULES, BIG_BET_TOPICS
from lessons.questions.marking import mark
from lessons.questions.misses import slip_made
from lessons.questions.skills import BETTING_HABITS
from lessons.stored.betting import StartBetting
from lessons.stored.decisions import verb_in
from lessons.stored.events import Hint, Next, Swap
from lessons.stored.match import Bet
from lessons.stored.moments import Moment
from lessons.stored.quiz import StartQuiz
from lessons.stored.review import StartReview
from lessons.stored.rounds import Pick
from lessons.stored.settings import Settings
from lessons.stored.today import Purpose
from lessons.stored.values import from_data
from tests.lessons.modes.test_match import sit
from tests.support import add_games, answering, marks_for, replayed, right_answer, wrong_answer
from tests.support.learners import NOW, played_through


@pytest.fixture
def learner(_migrated_file, tmp_path):
    return Learners(Database(shutil.copy(_migrated_file, tmp_path))).current()


def a_round(seed=1, **choices):
    setup = new_betting(StartBetting(**choices), Rating(), Random(seed), shipped_solution)
    return BettingPractice(setup, shipped_solution)


def played(game, respond, hint=False):
    steps = []
    while not game.over:
        steps += game.play(Hint()) if hint else []
        steps += game.play(answering(game.question, respond(game.question))) + game.play(Next())
    return steps


@pytest.mark.parametrize(
    ("theme", "seats"),
    list(zip((each for each in THEMES if each != BIG_BETS), (0, 8, 4, 2, 3, 2, 6), strict=True)),
)
def test_each_question_has_one_right_answer_and_the_round_replays(theme, seats):
    game = a_round(theme=theme, seats=seats)
    steps = played(game, right_answer)
    for question in game.questions:
        assert sum(mark(question, [place]).right for place in range(len(question.options))) == 1
        assert len(question.moment.names) == seats or not seats
        assert question.pattern == theme or theme in ("mixed", "your-move")
    assert game.rating.value > 1200
    assert replayed(game, steps).rating == game.rating


def test_a_hint_keeps_an_answer_out_of_the_rating():
    game = a_round(seats=2)
    played(game, right_answer, hint=True)
    assert game.rating == Rating()


def test_the_betting_rating_is_its_own_and_the_quizzes_old_themes_still_play(learner):
    bets = a_round(seats=2)
    games = [
        bets,
        *(
            Quiz(
                new_quiz(StartQuiz(theme), Settings(), Rating(), Random(1), shipped_solution),
                shipped_solution,
            )
            for theme in BETTING_THEMES
        ),
    ]
    add_games(
        learner, [played_through(game, lambda game=game: Pick(game.question.answer[0]), 1) for game in games]
    )
    assert [game.counts().right for game in games] == [10, 10, 10]
    assert (current_rating(learner, BettingPractice.mode), current_rating(learner)) == (bets.rating, Rating())


def test_the_slips_keys_stay_as_they_are():
    moves = [("check", "open"), ("open", "check"), ("call", "fold"), ("fold", "call")]
    moves += [("call", "raise"), ("raise", "call")]
    keys = ["missed-bet", "loose-bet", "loose-call", "timid-fold", "missed-raise", "loose-raise"]
    assert [bet_slip(*each).key for each in moves] == keys == [slip.key for slip in BET_SLIPS]


def test_a_question_on_a_slip_is_one_that_the_same_move_gets_wrong_again():
    game, rng, fresh = a_round(theme="your-move"), Random(1), 0
    played(game, wrong_answer)
    for miss in game.missed:
        again = question_like(miss, rng, shipped_solution)
        assert slip_made(mark(again, miss.picks)) == slip_made(miss.decision)
        assert again.moment == miss.question.moment
        fresh += again.cards != miss.question.cards
    assert fresh >= 8


def a_match_of_calling(seed=3, at=1e9, *, draws_well=False, **table):
    game = sit(seed, **table)

    def calls():
        if game.match.actor is None:
            return Next()
        view = game.view
        is_drawing = view.play.phase == Phase.DRAW
        if not is_drawing:
            return Bet(view.options().stay.verb)
        return Swap(marks=marks_for(view.cards, planned_keep(view)) if draws_well else (0,))

    return game, played_through(game, calls, at)


def test_a_habit_at_the_table_reaches_the_map_review_and_today(learner):
    game, log = a_match_of_calling(draws_well=True)
    add_games(learner, [log])
    standings = {each.skill.key: each.strength for each in mastery_of(learner).of(BETTING_HABITS)}
    loose_calls = sum(
        slip.key == "loose-call" for each in game.decided if (slip := slip_made(each.judged.decision))
    )
    assert (standings["loose-call"].asked, standings["loose-call"].right) == (loose_calls, 0)
    assert standings["loose-bet"].right > 0
    assert "loose-call" in [each.slip.key for each in review_plan(learner, NOW).today]
    items = today_items(learner, NOW, Random(1), shipped_solution)
    assert "loose-call" in [item.about for item in items if item.purpose == Purpose.SLIP]


@pytest.mark.parametrize("slip", BET_SLIPS, ids=lambda slip: slip.key)
def test_a_habit_can_be_drilled_before_any_miss_and_its_answers_vary(learner, slip):
    questions = slip_drill(learner, slip.key, Random(1)).questions
    tempting = [
        question
        for question in questions
        if slip in {slip_made(mark(question, [place])) for place in range(len(question.options))}
    ]
    assert len(tempting) >= 4
    assert len({question.answer for question in questions}) > 1


@pytest.mark.parametrize(
    "table", [{}, {"opponents": 1, "level": "hard"}, {"kind": "simple"}, {"kind": "jacks"}]
)
def test_a_matchs_costliest_decisions_can_be_tried_again(learner, table):
    game, log = a_match_of_calling(**table)
    add_games(learner, [log])
    match, worst = learner.latest_head(TableGame.mode).id, costliest(game.decided)
    misses = [each for each in game.decided if not each.judged.decision.right]
    assert [each.cost for each in worst] == sorted((each.cost for each in misses), reverse=True)[:3]
    assert (len(game.scores), game.scores[-1]) == (game.deals + 1, game.summary().score)

    again = Review(match_again(learner, StartReview(match=match), Random(1)))
    steps = played(again, right_answer)
    assert [each.decision.cards for each in again.answers] == [each.judged.decision.cards for each in worst]
    assert all(each.decision.right and each.decision.retry for each in replayed(again, steps).answers)
    with pytest.raises(Illegal, match="no such decision"):
        match_again(learner, StartReview(match=match, place=3), Random(1))


@pytest.mark.parametrize("fault", [{"line": "kc"}, {"line": "bf"}, {"names": ["You", "Fox", "Owl"]}])
def test_a_stored_moment_that_could_not_have_been_is_refused(fault):
    moment = {"stacks": [100, 100], "names": ["You", "Fox"], "line": "kb", "level": "hard"}
    assert from_data(moment, Moment).play.pot == 20
    with pytest.raises(Unreadable, match=next(iter(fault))):
        from_data(moment | fault, Moment)


@pytest.mark.parametrize("seats", [0, 2, 8])
def test_a_round_on_bigger_bets_mixes_moments_with_the_lessons_questions(seats):
    game = a_round(theme=BIG_BETS, seats=seats)
    steps = played(game, right_answer)
    assert replayed(game, steps).result.right == len(game.questions)
    assert sum(question.pattern in BIG_BET_TOPICS for question in game.questions) == 3
    moments = [question for question in game.questions if question.unit]
    assert {(each.unit, each.moment.limit, each.moment.blinds) for each in moments} == {
        ("blinds", "no-limit", (1, 2))
    }


@pytest.mark.parametrize("blinds", [False, True])
@pytest.mark.parametrize("wild", [Wild.NONE, Wild.DEUCES, Wild.JOKER])
def test_the_chart_answers_its_own_practice(wild, blinds):
    rules, start = STANDARD.with_wild(wild), StartBetting("opening", 4, blinds=blinds)
    setup = new_betting(start, Rating(), Random(1), shipped_solution, rules=rules)
    game = BettingPractice(setup, shipped_solution)

    def by_the_chart(question):
        assert (question.rules.value, bool(question.moment.blinds)) == (rules, blinds)
        verb = chart_line(question.moment.view(question.cards.value, rules)).verb
        return ([verb_in(option.stands_for) for option in question.options].index(verb),)

    played(game, by_the_chart)
    assert game.result.right == len(game.questions)


@pytest.mark.parametrize("name", BIG_BET_RULES)
def test_a_miss_on_bigger_bets_brings_back_the_same_rule(name):
    rng, (_, ask) = Random(1), BIG_BET_RULES[name]
    question = ask(rng)
    picks = wrong_answer(question)
    again = question_like(JudgedChoice(mark(question, picks), question, picks), rng)
    assert (again.pattern, again.prompt) == (question.pattern, question.prompt)
