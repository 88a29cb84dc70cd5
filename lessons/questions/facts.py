"""Misses of one word or one count. Each is a slip of its own, so that Review brings back that very thing."""

from engine.cards.card import Cards
from lessons.grading.keep_kinds import KeepKind, keep_kind
from lessons.grading.slips import Slip
from lessons.questions.counting import outs_of
from lessons.wording.glossary import GLOSSARY

WORD_SLIPS = {
    term.word: Slip(f"word-{term.word.lower().replace(' ', '-')}", f"The word “{term.word}”")
    for term in GLOSSARY
}
"""A slip for each word. The keys are stored, so a word that has been in the glossary stays there."""
OUTS_SLIPS = {
    KeepKind.FLUSH_DRAW: Slip("outs-flush", "Counting the outs of a flush draw"),
    KeepKind.OPEN_STRAIGHT: Slip("outs-open-straight", "Counting the outs of an open straight draw"),
    KeepKind.GUTSHOT: Slip("outs-gutshot", "Counting the outs of a gutshot"),
    KeepKind.TWO_PAIR: Slip("outs-two-pair", "Counting the outs of two pair"),
}


def outs_slip(four: Cards) -> Slip | None:
    return OUTS_SLIPS[keep_kind(four)] if outs_of(four) else None
