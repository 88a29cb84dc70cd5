"""Draws a lesson's text, and the examples beside it."""

from collections.abc import Sequence

from data.shipped.solution import shipped_solution
from engine.cards.card import Cards, without
from engine.cards.names import short_name
from engine.cards.showdown import showdown
from lessons.modes.course.reading import Example, Passage
from lessons.modes.course.solved import bluff_shares, opening_shares
from lessons.questions.counting import outs_of
from lessons.wording.glossary import GLOSSARY
from lessons.wording.numbers import percent
from lessons.wording.table_talk import drew
from trainer.felt.cards import emphasised, minis, portrait
from trainer.felt.nodes import Child, Node, details, el, note, table, when
from trainer.pages.course.chances import Tries, chance_panel
from trainer.parts.hands import ranking_list
from trainer.parts.odds_tables import lit_deck


def passage(said: Passage, tries: Tries | None = None) -> list[Child]:
    shown = said.example
    return [el("p", emphasised(said.text)), _example(shown, tries) if shown else None]


def _example(shown: Example, tries: Tries | None) -> Node:
    match shown.kind:
        case "ranking":
            return details("The hands, from best to worst", ranking_list())
        case "opening":
            shares = opening_shares(shipped_solution())
            return _shares(("How often it opens", "First to act", "Dealer, after a check"), shares)
        case "bluffs":
            shares = {
                drew(count).capitalize(): each for count, each in bluff_shares(shipped_solution()).items()
            }
            return _shares(("After it", "It opens", "Of those bets, with no pair"), shares)
        case "showdown":
            hands = [parts[0] for parts in shown.hands]
            rows = (_hand_line(shown, cards) for cards in hands)
            return el(".stack.example", rows, note(showdown(hands, shown.rules).reason))
        case "outs":
            [[held]] = shown.hands
            return el(".stack.example", minis(held), lit_deck(held, outs_of(held)))
        case "chance":
            return chance_panel(shown, tries)
        case "seats":
            return _seats(shown.words[0], int(shown.words[1]), shown.lines)
        case "words":
            return _words([word.replace("_", " ") for word in shown.words])
        case _:
            return el(".stack.example", (_hand_line(shown, *parts) for parts in shown.hands))


def _shares(headings: Sequence[str], shares: dict[str, tuple[float, float]]) -> Node:
    return table(headings, ([name, *(percent(share, 0) for share in both)] for name, both in shares.items()))


def _hand_line(shown: Example, deal: Cards, keep: Cards | None = None) -> Node:
    thrown = () if keep is None else without(deal, keep)
    caption = short_name(deal, shown.rules) if keep is None else "Swap the crossed-out cards"
    return el(".row", minis(deal, faded=thrown), el("span.note", caption))


def _seats(pot: str, own_seat: int, lines: Sequence[str]) -> Node:
    def seat(number: int, name: str, deed: str) -> Node:
        return el(when(number == own_seat, "you"), portrait(name), el("b", name), el("span.note", deed))

    seats = (seat(number, *line.split(": ")) for number, line in enumerate(lines, 1))
    return el(".little-table", el(".round", seats), el("p", "The pot holds ", el("b", pot)))


def _words(wanted: Sequence[str]) -> Node:
    """Draws the glossary's entries for these words, or all its entries if `wanted` is empty."""
    terms = (term for term in GLOSSARY if term.word in wanted or not wanted)
    return el("dl.glossary", ([el("dt", term.word), el("dd", term.meaning)] for term in terms))
