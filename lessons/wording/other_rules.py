"""How a question's rules differ from those that the learner plays by."""

from engine.cards.names import uncapitalised
from engine.cards.rules import DRAW_LIMIT_TEXTS, TIE_TEXTS, WILD_TEXTS, Rules


def other_rules(asked: Rules, own: Rules, *, is_keep: bool, compares_hands: bool) -> str:
    """Warns of the ways in which a question's rules differ from the learner's `own`.

    Only those that can change the answer are named. If there are none, it returns an empty string.
    """
    differences = []
    if asked.wild != own.wild:
        differences.append(WILD_TEXTS[asked.wild])
    if is_keep and asked.draw_limit != own.draw_limit:
        differences.append(DRAW_LIMIT_TEXTS[asked.draw_limit])
    if (compares_hands and asked.ties != own.ties) or (is_keep and asked.kickers_count != own.kickers_count):
        differences.append(f"Equal hands: {uncapitalised(TIE_TEXTS[asked.ties])}")
    return f"Not your usual rules. {'. '.join(differences)}." if differences else ""
