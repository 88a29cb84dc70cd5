import time
from dataclasses import replace
from random import Random

import pytest

from data.shipped.scorings import shipped_scorings
from data.store.backups import export_backup
from data.store.database import Database
from data.store.history import past_decision
from data.store.learners import Learners
from engine.cards.rules import STANDARD, WILD_TEXTS, Wild
from engine.odds.goals import TABLE
from engine.table.lines import continued
from engine.table.play import Phase, Play
from engine.table.stakes import POINT_ROUNDS
from lessons.grading.explanations.feedback import rule_line
from lessons.modes.course.reading import course
from lessons.modes.drills import Drill, new_drill
from lessons.modes.registry import MODES
from lessons.questions.topics import TRAPS
from lessons.stored.drills import StartDrill
from lessons.stored.events import Leave, Next, Swap
from lessons.stored.match import Bet
from lessons.stored.scorings import StoredScoring
from lessons.stored.settings import Settings
from lessons.stored.values import RulesCode
from lessons.wording.glossary import BETTING_WORDS
from lessons.wording.table_talk import short_stack
from tests.engine.table.test_match import KINGS, LOW
from tests.lessons.modes.test_match import sit, to_the_draw
from tests.lessons.progress.test_figures import history, miss
from tests.support import EVERY_GAME, backup_from, marks_for
from tests.support.at_the_table import FollowsTheHint, one_hand
from tests.support.random_play import play_everything, text_in, words
from trainer.felt.nodes import Scene, el
from trainer.pages.course.chances import Tries
from trainer.pages.course.examples import passage
from trainer.pages.progress.scenes import leak_list
from trainer.pages.rounds.drills import PAGE as DRILLS_PAGE
from trainer.pages.table.hand_review import coach_note, worst_miss
from trainer.pages.table.view import PAGE as TABLE_PAGE
from trainer.parts.looking_back import looking_back
from trainer.parts.seats import table_top


@pytest.mark.further_cases("joker", "bug")
@pytest.mark.parametrize("rules", EVERY_GAME[::3], ids=lambda rules: rules.label)
def test_any_presses_give_scenes_and_a_record_that_can_be_looked_back_on(tmp_path, rules):
    rng = Random(rules.code)
    settings = Settings(RulesCode.of(rules), StoredScoring.of(rng.choice(list(shipped_scorings().values()))))
    record = replace(Learners(Database(tmp_path / "trainer.db")).current(), settings=settings)
    for scene in play_everything(record, rng, presses=45):
        assert not {"None", "nan", "nan%"} & {
            word.strip(".,") for text in words(scene) for word in text.split()
        }
    decisions = record.decision_rows("game_id", "turn")
    for game_id, turn in decisions:
        assert words(looking_back(past_decision(record, game_id, turn)))
    backup = backup_from(export_backup(record))
    assert {game.log["mode"] for game in backup.games} == set(MODES) - {
        "hands",
        "real-bets",
        "friends",
        "live",
    }
    assert (
        sum("decision" in step for game in backup.games for step in game.log["moves"]) == len(decisions) > 30
    )


def test_every_passage_of_the_course_can_be_drawn():
    passages = [each for lesson in course().values() for each in (*lesson.steps, *lesson.more)]
    assert {each.example.kind for each in passages if each.example} == {
        "keep", "hands", "showdown", "ranking", "opening", "bluffs", "outs", "chance", "seats", "words",
    }  # fmt: skip
    for each in passages:
        assert not {"*", "{"} & set("".join(words(Scene(el("", passage(each, Tries(1, "")))))))


@pytest.mark.parametrize("sprint", [False, True])
def test_a_question_under_other_rules_says_so(tmp_path, sprint):
    settings = Settings().with_rules(STANDARD.with_wild(Wild.DEUCES))
    record = replace(Learners(Database(tmp_path / "trainer.db")).current(), settings=settings)
    warned = set()
    for seed in range(12):
        start = StartDrill("wins", TRAPS, sprint=sprint, now=time.time())
        drill = Drill(new_drill(start, settings, Random(seed)))
        said = " ".join(words(DRILLS_PAGE.scene_of(drill, record)))
        assert ("Not your usual rules" in said) == (drill.question.rules.value.wild != Wild.DEUCES)
        warned.add("Not your usual rules" in said)
    assert warned == {True, False}


def test_the_printed_betting_words_are_in_the_glossary():
    glossary = words(Scene(el("", map(passage, course()["glossary"].more))))
    assert all(word in glossary and meaning in glossary for word, meaning in BETTING_WORDS.items())


def test_a_match_left_in_the_middle_of_a_hand_is_reviewed(tmp_path):
    game, record = sit(hands=(LOW, KINGS), opponents=1), Learners(Database(tmp_path / "trainer.db")).current()
    while not game.match.played:
        game.play(FollowsTheHint(Random(1))(game))
    game.play(Next())
    while game.match.hand.play.phase != Phase.DRAW:
        game.play(Bet(game.view.options().stay.verb))
    game.play(Swap(marks=(0, 1, 2, 3, 4)))
    game.play(Leave())
    said = " ".join(words(TABLE_PAGE.scene_of(game, record)))
    assert "You left the match" in said and "accuracy" in said


@pytest.mark.parametrize(
    ("stacks", "line", "said"),
    [
        ((100, 100, 5), "", "Owl has no points left, so there is no more betting in this hand."),
        ((12, 100, 100), "", "You have only 7 for this round, so nobody may bet more than that."),
        ((100, 100, 20), "bcc333", "Owl has only 5 for this round, so nobody may bet more than that."),
        ((100, 100, 20), "bcf33", ""),
    ],
)
def test_the_table_says_when_a_short_stack_limits_the_betting(stacks, line, said):
    assert short_stack(continued(Play.start(stacks, POINT_ROUNDS), line), ["You", "Fox", "Owl"], 0) == said


@pytest.mark.parametrize("wild", list(Wild))
def test_the_felt_says_what_is_wild(wild):
    game = one_hand(2, "easy", Random(1), STANDARD.with_wild(wild))
    said = words(Scene(el("", table_top(game.seen_at(), game.seat_names))))
    assert (f"{WILD_TEXTS[wild]}." in said) == (wild != Wild.NONE)


def test_a_betting_leak_names_the_moment_of_its_example():
    call = miss(3, kind="bet", pattern="facing-bet", choice="call:20", answer="fold", unit="pot-estimate")
    said = "".join(words(leak_list(history(call), TABLE)))
    assert "After the draw, facing a bet, you chose to call 20; best was to fold." in said


def test_a_missed_draw_gets_the_same_advice_on_the_felt_as_from_the_coach():
    misses = 0
    for seed in range(40):
        game = to_the_draw(sit(seed, kind="points", level="station", opponents=1))
        game.play(Swap(marks=marks_for(game.view.cards, (min(game.view.cards),))))
        [drawn] = [each for each in game.decided if each.view.play.phase == Phase.DRAW]
        if verdict := drawn.judged.missed_keep:
            misses += 1
            assert rule_line(verdict) in text_in(worst_miss([drawn]))
            assert rule_line(verdict) in text_in(el("", coach_note(drawn.judged)))
    assert misses > 20
