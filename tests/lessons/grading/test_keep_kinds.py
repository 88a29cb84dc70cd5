import pytest

from engine.cards.card import from_codes
from engine.cards.rules import Wild
from lessons.grading.keep_kinds import KeepKind, keep_kind


@pytest.mark.parametrize(
    ("keep", "wild", "kind"),
    [
        ("Ks Kd", "none", KeepKind.PAIR),
        ("Ks Kd 2c", "none", KeepKind.PAIR_KICKER),
        ("Ks Kd 2c 2d", "none", KeepKind.TWO_PAIR),
        ("5s 6d 7c 8d", "none", KeepKind.OPEN_STRAIGHT),
        ("As 2d 3c 4d", "none", KeepKind.GUTSHOT),
        ("As Kd Qc Jd", "none", KeepKind.GUTSHOT),
        ("Ks Ad 2c 3d", "none", KeepKind.LOOSE_CARDS),
        ("5s 6s 9s", "none", KeepKind.THREE_TO_STRAIGHT_FLUSH),
        ("2s 6s 9s Ks", "none", KeepKind.FLUSH_DRAW),
        ("As Kd", "none", KeepKind.HIGH_CARDS),
        ("Jk Ks Kd", "joker", KeepKind.TRIPS),
        ("Jk Ks Kd", "bug", KeepKind.PAIR_KICKER),
        ("Jk As", "bug", KeepKind.PAIR),
        ("Jk 5s 6d 7c", "bug", KeepKind.OPEN_STRAIGHT),
        ("Jk 5s 6d 7c", "ace-joker", KeepKind.LOOSE_CARDS),
        ("2s 2d 9c", "deuces", KeepKind.TRIPS),
        ("2s 2d", "deuces", KeepKind.WILD_ALONE),
    ],
)
def test_kinds_of_keep(keep, wild, kind):
    assert keep_kind(from_codes(keep), Wild(wild)) == kind
