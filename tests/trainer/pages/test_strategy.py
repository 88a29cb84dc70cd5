import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from lessons.grading.card.shelf import ready_cards
from tests.support.usual_cards import usual_games
from trainer.parts.strategy_address import choice_for


def test_a_line_is_drilled_and_its_feedback_leads_back_to_the_card(phone):
    phone.open("strategy").sees("What to keep against 1 opponent")
    phone.sees("This card keeps 99.9")
    phone.click("Score points")
    phone.sees("What to keep for Practice points")
    assert phone.fits_the_screen()
    phone.click("Drill line 3")
    phone.sees("Line 3: A pair")
    phone.press("Enter")
    phone.sees("Standing pat on a hand that needs a draw")
    verdict, rule, why = (
        phone.page.locator(part).bounding_box() for part in (".verdict", ".rule", ".explanation")
    )
    assert verdict["y"] < rule["y"] < why["y"] < verdict["y"] + 150
    phone.click("Short card, line 3")
    phone.sees("What to keep for Practice points")


def test_the_shortest_card_and_the_longest_each_print_on_one_page(desktop):
    rules, goal = max(usual_games(), key=lambda game: len(ready_cards(*game).full.lines))
    for query in ({}, choice_for(rules, goal, full=True).query):
        desktop.open(f"strategy?{urlencode(query)}").sees("This card keeps")
        desktop.page.emulate_media(media="print")
        for words in ("The hands, best first", "Betting words"):
            desktop.sees(words)
        expect(desktop.page.get_by_text("Its costliest exceptions")).to_be_hidden()
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", desktop.page.pdf(format=paper))) == 1
        desktop.page.emulate_media(media="screen")
