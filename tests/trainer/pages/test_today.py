from datetime import date
from types import SimpleNamespace

from lessons.progress.schedule import Plan
from tests.support.random_play import text_in
from trainer.pages.today.scenes import invitation
from trainer.parts.habit import Day


def test_a_learner_who_is_done_is_sent_away_only_if_no_mistake_is_due():
    def words(*due):
        today = date(2027, 1, 1)
        return text_in(invitation(Day(today, [today], True, Plan(list(due), [], 0)), "review").tree)

    kicker = SimpleNamespace(slip=SimpleNamespace(title="Keeping a kicker"))
    assert "Come back tomorrow" in words()
    assert "Come back tomorrow" not in words(kicker) and "another go" in words(kicker)
