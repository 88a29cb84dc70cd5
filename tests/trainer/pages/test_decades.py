import re

from playwright.sync_api import expect


def test_decades_to_a_champion_with_a_teachers_deck(phone):
    page = phone.open("decades").page
    page.get_by_text("Use your own deck").click()
    deck = "Year;Event\n" + "".join(f"{1800 + 2 * number};<b>Fête</b> {number}\n" for number in range(40))
    for content, words in (
        ("x" * 1_100_000, "or smaller"),
        ("a shopping list", "No events were found"),
        (deck + "*soon*;Mars", "Row 42: “*soon*” is not a year"),
    ):
        page.locator("input[type=file]").set_input_files(
            {"name": "deck.csv", "mimeType": "text/csv", "buffer": content.encode("cp1252")}
        )
        phone.sees(words)
    phone.sees("This deck has 40 events")
    expect(page.get_by_text(re.compile("or smaller|No events"))).to_have_count(0)
    phone.pick("7")
    phone.click("^Deal")
    phone.sees("too small")
    page.locator("input[type=file]").set_input_files(
        {"name": "deck.csv", "mimeType": "text/csv", "buffer": (deck + "1880;<b>Fête</b>").encode()}
    )
    phone.sees("This deck has 41 events")
    expect(page.get_by_text("too small")).to_have_count(0)
    page.get_by_label("Person 2").fill("Ben")
    phone.pick("0")
    phone.click("^Deal")
    phone.sees("Pass the device to")
    expect(page.locator(".card.history")).to_have_count(0)
    phone.press("Enter")
    phone.sees("<b>Fête</b>")
    phone.press("t")
    phone.sees("The chances are exact for this deck")
    page.reload()
    phone.ready()
    while not page.get_by_role("heading", name="is the champion").count():
        assert phone.fits_the_screen()
        phone.press(*(["1"] if page.get_by_role("heading", name="Face-off").count() else []), "Enter")
        phone.ready()
    phone.sees("★★★")
