from playwright.sync_api import expect

ODD_NAME = "=1+1 <img src=/x> ![y](/y.png) **B**"


def test_the_worked_hand_in_the_ledger(phone):
    page = phone.open("ledger").page
    for seat, name in enumerate(["A", ODD_NAME, "C", "D"], 1):
        page.get_by_label(f"Player {seat}").fill(name)
        page.get_by_label(f"Stack {seat}").fill("200")
    phone.click("Start the ledger")
    phone.click("^Deal")

    def enter(*steps):
        for step in steps:
            phone.ready()
            if isinstance(step, int):
                page.locator("input[name=amount]").fill(str(step))
                page.keyboard.press("Enter")
            else:
                phone.click(step)

    enter(500)
    phone.sees("500 is too much: it can be 195 at most.")
    enter(10, "Fold", "Undo", "Call 10", 30, "Fold", "Call 20", "Call 20")
    expect(page.locator(".pot")).to_have_text("Pot 110")
    page.reload()
    enter("^3$", "^1$", "Stands pat", "Check", 40, 120, "Fold", "Call 80")
    phone.sees("Who wins the pot of 350?")
    enter("^C$", "Award it")
    expect(page.locator(".nets td:last-child")).to_have_text(["−35", "−155", "+195", "−5", "0"])
    expect(page.locator(".legendtext").nth(1)).to_have_text(ODD_NAME)
    assert (page.locator("img").count(), phone.fits_the_screen()) == (0, True)
    with page.expect_download() as download:
        phone.click("Export CSV")
    assert f'1,"\'{ODD_NAME}",-155' in download.value.path().read_text(encoding="utf-8")


def test_decades_to_a_champion_with_a_teachers_deck(phone):
    page = phone.open("decades").page
    page.get_by_text("Use your own deck").click()
    deck = "Year;Event\n" + "".join(f"{1800 + 2 * number};<b>Fête</b> {number}\n" for number in range(40))
    page.locator("input[type=file]").set_input_files(
        {"name": "deck.csv", "mimeType": "text/csv", "buffer": deck.encode("cp1252")}
    )
    phone.sees("This deck has 40 events")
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
