"""Prints strategy cards from a browser."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from lessons.grading.card.shelf import ready_cards
from tests.support.usual_cards import usual_games
from trainer.parts.strategy_address import choice_for


def usual_choices():
    """Each different card that is shipped, and a choice that shows it."""
    return {
        card: choice_for(rules, goal, full=full)
        for rules, goal in usual_games()
        for full, card in zip((False, True), ready_cards(rules, goal), strict=True)
    }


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
