from tests.support.printing import choices_by_layout, pages_printed


def test_a_line_is_drilled_and_its_feedback_leads_back_to_the_card(phone):
    phone.open("strategy").sees("What to keep at a table")
    phone.sees("These lines are worth 98.")
    phone.page.get_by_text("Other cards", exact=True).click()
    phone.click("High scores")
    phone.sees("What to keep for Practice points")
    assert phone.fits_the_screen()
    phone.click("Drill line 3")
    phone.sees("Drilling “Strategy card, line 3: A pair")
    phone.sees("Some hands may take an earlier line")
    phone.press("Enter")
    phone.sees("Keeping all five when a swap is better")
    phone.page.get_by_text("Why?").click()
    phone.click("Strategy card, line 3")
    phone.sees("What to keep for Practice points")


def test_the_two_goals_are_compared_a_tap_away(phone):
    phone.open("strategy?opponents=3").sees("What to keep against 3 opponents")
    phone.click("Where the two goals differ")
    phone.sees("playing against 3 opponents and for Practice points really disagree on")
    assert phone.page.locator(".sides").count() == 4
    assert phone.fits_the_screen()
    phone.click("Back to the card")
    phone.sees("What to keep against 3 opponents")


def test_the_wordiest_card_of_each_layout_prints_on_one_page(desktop):
    """`make soak` prints every card."""
    wordiest = [choices[0] for choices in choices_by_layout()]
    assert len(wordiest) == 3
    for choice in wordiest:
        assert pages_printed(desktop, choice) == [1, 1]
