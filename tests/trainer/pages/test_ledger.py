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
        phone.click("Download it all as CSV")
    assert f'1,"\'{ODD_NAME}",-155' in download.value.path().read_text(encoding="utf-8")


def test_an_evening_from_the_first_buy_in_to_settling_up(phone):
    page, long_name = phone.open("ledger").page, "Bartholomew Featherstonehaugh-Cholmondel"

    def press(*names):
        for name in names:
            phone.click(name)
        phone.ready()

    for seat, name in enumerate(["Ann", long_name, "Cy"], 1):
        page.get_by_label(f"Player {seat}").fill(name)
    press("Start the ledger", "^Deal", "^Fold", "^Fold")
    page.get_by_text("New stakes").click()
    phone.pick("Blinds")
    press("Change the stakes")
    page.get_by_text("Top up, sit out or leave").click()
    page.get_by_label("Chips for Ann (has 95)").fill("50")
    press("^Top up")
    expect(page.get_by_label("Chips for Ann (has 145)")).to_have_value("")
    press("Undo: Ann tops up by 50", "^Leave", "Undo: Ann leaves with 95")
    phone.sees("Undone: Ann leaves with 95")
    page.get_by_text("Top up, sit out or leave").click()
    press("^Leave")
    page.get_by_text("Someone joins").click()
    page.get_by_label("New player").fill("Di")
    press("^Join")
    expect(page.locator(".seat .note")).to_contain_text(["small blind", "big blind"])
    page.get_by_test_id("stMain").evaluate("main => main.scrollTo(0, 60)")
    phone.press("Enter")
    phone.sees("to call")
    expect(page.locator(".pot")).to_be_in_viewport(ratio=1)
    tops = []
    for _ in range(2):
        tops.append(phone.button("^Fold").bounding_box()["y"] - page.locator(".pot").bounding_box()["y"])
        press("^Fold")
    assert tops[0] == tops[1]  # One of the two has the long name.
    phone.sees("Di joins with 100")
    page.get_by_text("Close this ledger").click()
    press("Yes, close it")
    expect(page.locator(".nets td:last-child")).to_have_text(["−5", "−10", "+15", "0", "0"])
    owed = [f"{long_name} gives Cy 10", "Ann gives Cy 5"]
    expect(page.locator(".owed li")).to_have_text(owed)
    lines_of = "td => { const r = new Range(); r.selectNodeContents(td); return r.getClientRects().length }"
    assert page.locator(".nets td:last-child").nth(1).evaluate(lines_of) == 1 and phone.fits_the_screen()

    page.get_by_text("Start a new ledger").click()
    press("Start the ledger")
    phone.sees("Ready for the first hand")
    page.locator(".lines a").last.click()
    expect(page.locator(".owed li")).to_have_text(owed)
