import pytest

from lessons.progress.standings import Mark
from trainer.parts.friends_result import beside_a_friend, friends_result

RIGHT, WRONG, HINTED = Mark(True, False), Mark(False, False), Mark(True, True)
LINE = "Five card draw · Challenge “x” · ✓ ✗ (✓) · 1 of 3 right, plus 1 with a hint{} · http://a/quiz?challenge=x"


@pytest.mark.parametrize(("note", "is_first"), [("", True), (" (not a first try)", False)])
def test_a_result_is_read_from_its_line_and_from_the_address(note, is_first):
    found = friends_result(LINE.format(note), 3)
    assert found == ([RIGHT, WRONG, HINTED], is_first) == friends_result(str(found), 3)


@pytest.mark.parametrize("text", ["http://a/quiz?challenge=x", "✓ ✗", f"Beat this ✓ {LINE}"])
def test_without_one_sign_for_each_hand_there_is_no_result(text):
    assert friends_result(text, 3) is None


@pytest.mark.parametrize(
    ("own", "words"),
    [
        ([RIGHT, RIGHT, WRONG], "You kept better"),
        ([HINTED, WRONG, RIGHT], "You are level"),
        ([HINTED, HINTED, HINTED], "Your friend kept better"),
    ],
)
def test_keeps_without_a_hint_decide_first(own, words):
    assert words in str(beside_a_friend(own, friends_result(LINE, 3)))
