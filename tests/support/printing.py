"""Prints strategy cards from a browser."""

import re
from collections import defaultdict
from urllib.parse import urlencode

from playwright.sync_api import expect

from engine.strategy.words import line_name
from lessons.grading.card.shelf import ready_cards
from tests.support.usual_cards import usual_games
from trainer.parts.sheet import layout
from trainer.parts.strategy_address import choice_for


def usual_choices():
    """Each different card that is shipped, and a choice that shows it."""
    return {
        card: choice_for(rules, goal, full=full)
        for rules, goal in usual_games()
        for full, card in zip((False, True), ready_cards(rules, goal), strict=True)
    }


def choices_by_layout():
    """For each layout of the printed sheet, a list of the choices that have it, from the wordiest down."""
    layouts = defaultdict(list)
    for card, choice in sorted(usual_choices().items(), key=lambda each: _wordiness(each[0]))[::-1]:
        layouts[layout(card)].append(choice)
    return list(layouts.values())


def _wordiness(card):
    return sum(len(line_name(card, place)) + 40 for place in range(len(card.lines)))


def pages_printed(player, choice):
    player.page.emulate_media(media="screen")
    player.open(f"strategy?{urlencode(choice.query)}").sees("These lines are worth")
    player.page.emulate_media(media="print")
    for words in ("The hands, best first", "Betting words"):
        player.sees(words)
    expect(player.page.get_by_text("Fine points")).to_be_hidden()
    return sheets(player)


def sheets(player):
    """How many the page takes, on A4 and on Letter."""
    return [len(re.findall(rb"/Type /Page\b", player.page.pdf(format=paper))) for paper in ("A4", "Letter")]
