from random import Random

import pytest

from data.errors import BadFile, CutOff
from data.formats.files import as_file
from data.formats.pokerstars import read_history
from data.store import real_hands
from data.store.learners import Learners
from data.store.long_work import LongWork, noted
from lessons.grading.real_draws import HistoryCounts
from tests.support import column
from tests.support.histories import random_history


def stop(done, total):
    raise CutOff("Stopped.")


def test_real_hands_that_are_cut_off_are_the_oldest_and_the_record_says_so(database, record, monkeypatch):
    monkeypatch.setattr(real_hands, "_BATCH", 10)
    rng, tally = Random(1), HistoryCounts()
    file = as_file("".join(random_history(number, rng) for number in range(30)).encode())
    for number, (draw, _) in enumerate(read_history(file)):
        tally.add(draw._replace(at=draw.at + number))
    draws = [tally.draw(each) for each in tally.costliest_first()]
    with pytest.raises(CutOff), noted(record, LongWork.REAL_HANDS):
        real_hands.add_real_hands(record, draws, progress=stop)
    assert column(record, "at") == sorted(draw.at for draw in draws)[:10]
    assert Learners(database).current().unfinished_work == LongWork.REAL_HANDS
    with noted(record, LongWork.REAL_HANDS):
        assert real_hands.add_real_hands(record, draws) == 20
    assert Learners(database).current().unfinished_work is None


def test_a_refused_file_is_no_unfinished_work(database, record):
    with pytest.raises(BadFile), noted(record, LongWork.IMPORT):
        raise BadFile("No backup.")
    assert Learners(database).current().unfinished_work is None
