from playwright.sync_api import expect


def test_picking_cards_on_a_phone(phone):
    phone.open("calculator")
    for name in ("5 hearts", "6 hearts", "7 hearts", "8 hearts", "king diamonds"):
        rank, suit = name.split()
        rank = {"5": "five", "6": "six", "7": "seven", "8": "eight"}.get(rank, rank)
        phone.page.locator(".deck").get_by_role("button", name=f"{rank} of {suit}").tap()
    phone.sees("27 outs")
    phone.sees("7/47")
    assert "hand=5h+6h+7h+8h+Kd" in phone.page.url
    assert phone.fits_the_screen()


def test_typing_sorting_and_comparing(desktop):
    desktop.open("calculator?opponents=99").sees("not 99. Your own settings are used instead.")
    box = desktop.open("calculator").page.get_by_label("Type five cards")
    box.fill("1s Kd 9s 5c 3d")
    box.press("Enter")
    desktop.sees("is that an ace or a ten?")
    box.fill("A♥ kd 9S, five of clubs 3d")
    box.press("Enter")
    desktop.sees("Where keeping 9♠ ends up")
    desktop.click("Sort by Wins")
    desktop.sees("Where keeping A♥ K♦ ends up")
    desktop.click("^vs keeping 9♠$")
    expect(desktop.page.locator(".versus")).to_contain_text("0.665")
    desktop.page.reload()
    desktop.sees("Where keeping A♥ K♦ ends up")

    desktop.page.get_by_role("tab", name="Which hand wins?").click()
    desktop.page.get_by_label("Two to eight hands").fill("As Ad 9c 5h 3d\nAh Ac 10d 7s 2c\nKs Qs Js 4h 4d")
    desktop.click("Show the winner")
    desktop.sees("Hand 2 wins")
    desktop.page.reload()
    desktop.sees("the kicker decides: a 10 beats a 9")


def test_a_graded_decision_opens_here(desktop):
    desktop.open("practice").click("Play 5 hands")
    desktop.sees("Hand 1 of 5")
    dealt = desktop.cards()
    desktop.press("Enter")
    desktop.click("Open in the calculator")
    desktop.sees("Where standing pat ends up")
    assert [card.get_attribute("aria-label") for card in desktop.page.locator(".picker .card").all()] == dealt
