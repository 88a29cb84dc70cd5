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
