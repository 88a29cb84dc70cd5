import http.client
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.support.browser import PHONE

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "A" * 22 + "==",
}


def ask(server, path, headers):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection:
        connection.request("GET", path, headers=headers)
        return connection.getresponse()


def test_foreign_origins_and_unknown_hosts_are_refused(shared):
    cases = [
        {},
        {"Host": "club.example"},
        {"Origin": shared.url},
        {"Host": "other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "null"},
    ]
    assert [ask(shared, "/", headers).status for headers in cases] == [200] * 3 + [403] * 3
    assert [ask(shared, "/_stcore/stream", UPGRADE | headers).status for headers in cases] == [101] * 3 + [
        403
    ] * 3
    cookie = ask(shared, "/quiz", {"X-Forwarded-Proto": "https"}).headers["set-cookie"]
    assert all(word in cookie for word in ("HttpOnly", "Secure", "SameSite=Lax"))


def test_each_browser_is_its_own_learner_until_a_code_moves_the_record(visit, shared):
    first, second = visit(shared).open(""), visit(shared, PHONE)
    first.start_a_run("Deal me in")
    first.sees("Hand 1 of 5")
    dealt = first.cards()
    assert "poker_trainer" not in first.page.evaluate("document.cookie")
    first.go("settings").page.get_by_label("Your name").fill("")
    first.click("Rename")
    first.sees("A name can't be empty")
    first.page.get_by_label("Your name").fill("Wilhelmina")
    first.click("Rename")
    first.sees("Renamed")
    first.click("Make a recovery code")
    first.sees("shown only now")
    first.page.context.grant_permissions(["clipboard-read"])
    first.page.evaluate("window.clipboard = navigator.clipboard; delete Navigator.prototype.clipboard")
    first.click("Copy the recovery code")  # With no `navigator.clipboard`, as over plain HTTP.
    first.sees("Copied")
    code = first.page.evaluate("window.clipboard.readText()")

    second.open("practice").start_a_run()
    second.go("settings").sees("Your data")
    expect(second.page.get_by_text("Wilhelmina")).to_have_count(0)
    expect(second.page.get_by_role("combobox")).to_have_count(0)
    box = second.page.get_by_label("Have a code?")
    box.fill(code[:-1])
    box.press("Enter")
    second.sees("it has 19")
    expect(box).to_have_value(code[:-1])
    box.fill(code)
    second.click("^Go")
    second.click("Not me: I am Wilhelmina")
    second.sees("Welcome back, Wilhelmina")
    assert second.open("practice").cards() == dealt
    first.go("practice").sees("Play 5 hands")
    second.go("class").click("That is me")
    second.sees("Continue: Hand practice")


def test_a_locked_database_gives_a_message_and_keeps_the_marks(visit, shared):
    player = visit(shared).open("practice")
    player.start_a_run()
    player.sees("Hand 1 of 5")
    with closing(sqlite3.connect(shared.location)) as other:
        other.execute("BEGIN IMMEDIATE")
        player.press("2", "Enter")
        player.sees("locked by another program")
    player.click("Swap 1 card")
    player.sees("Next hand")


def test_pages_left_open_on_the_old_device_can_do_nothing_to_a_moved_record(visit, shared):
    old, new = visit(shared).open("settings"), visit(shared)
    old.page.get_by_label("Your name").fill("Ottoline")
    old.click("Rename")
    old.sees("Renamed")
    old.click("Make a recovery code")
    old.sees("shown only now")
    code = old.page.locator(".copyable textarea").input_value()
    exporting, deleting = (old.another_tab().open("settings") for _ in range(2))
    exporting.sees("Download a backup")
    deleting.click("Delete this learner")
    deleting.sees("It can't be undone")
    downloads = []
    exporting.page.on("download", lambda download: downloads.append(download.path().read_bytes()))

    new.open("class").page.get_by_label("Class code or pupil code").fill(code)
    new.click("^Go")
    new.sees("You are signed in as Ottoline")
    before = shared.learners().visitor_named("Ottoline")

    old.page.get_by_text("Four colours").click()
    exporting.click("Download a backup")
    deleting.click("Delete everything")
    exporting.sees("Failed to generate")
    for tab in (old, deleting):
        tab.sees("Ottoline is no longer signed in here")
        tab.settled()
    assert not any(b"Ottoline" in content for content in downloads)
    assert shared.learners().visitor_named("Ottoline").settings == before.settings
    new.go("settings")
    downloaded = new.download("Download a backup")
    assert b"Ottoline" in downloaded.read_bytes()
