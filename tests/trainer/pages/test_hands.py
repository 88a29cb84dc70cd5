from playwright.sync_api import expect

from tests.support.histories import history


def test_uploading_opening_and_adding_real_hands(phone):
    content = history() + history(2, draw="{me}: discards 1 card [Ks]") + history(3, draw="{me}: folds")
    files = [("tuesday.txt", content.encode("utf-16")), ("![x](y.png).txt", b"a shopping list")]
    page = phone.open("hands").page
    phone.sees("of up to 100 MB each")
    expect(page.get_by_text("MB per file")).to_be_hidden()
    page.locator("input[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files]
    )
    phone.sees("Read 3 hands: 2 graded (1 right), 1 skipped.")
    expect(page.locator(".message[role=alert]")).to_contain_text("![x](y.png).txt: That is no PokerStars")
    expect(page.locator(".entry-row").first).to_contain_text("Blunder")
    page.get_by_text("The skipped hands").click()
    expect(page.get_by_role("row", name="made no draw")).to_contain_text("#3")
    assert phone.fits_the_screen()
    page.locator("input[type=file]").set_input_files(
        {"name": "more.txt", "mimeType": "text/plain", "buffer": history(4, draw="{me}: folds").encode()}
    )
    phone.sees("#3 and #4")
    phone.sees("From 2 files")
    expect(page.locator(".message[role=alert]")).to_have_count(0)
    for words in ("Added 2 hands", "has all of these already"):
        phone.click("Add them to my record")
        phone.sees(words)
        phone.click("^OK")
    phone.click("Blunder")
    expect(page.get_by_role("dialog")).to_contain_text("against 2 opponents")
    expect(page.get_by_role("dialog").locator(".rule")).to_contain_text("Keep the pair and draw three.")
    page.keyboard.press("Escape")
    page.get_by_role("radio", name="Bets").click()
    phone.click("missed")
    expect(page.get_by_role("dialog")).to_contain_text("Before the draw: you call 15")
    phone.click("Next step")
    phone.sees("Owl folds")
    phone.open("progress").click("Why?")
    expect(page.get_by_role("dialog").locator(".explanation")).to_be_visible()
