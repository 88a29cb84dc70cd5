import csv
import io
import re
from datetime import datetime
from zoneinfo import ZoneInfo

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, PHONE
from tests.support.tour import looks_right

MARKUP = "<b>Cy</b> ![](//x.example/a)"


def join(pupil, name):
    pupil.sees("The teacher will see")
    pupil.page.get_by_label("Your name").fill(name)
    pupil.click("Join the class")
    pupil.sees("Write it down")


def play(pupil, *keys):
    pupil.go("home").click("kings")
    pupil.sees("Everyone gets these cards")
    dealt = pupil.cards()
    pupil.press(*keys, "Enter")
    pupil.click("See the result")
    pupil.sees("Hand by hand")
    return dealt


def test_a_teacher_and_three_pupils_go_from_the_code_to_the_grid(visit, shared):
    teacher = visit(shared).open("class")
    teacher.page.get_by_label("The name of the class").fill("Year 9")
    teacher.click("Start it")
    teacher.sees("Names appear here")
    code, address = teacher.page.locator(".code").inner_text(), teacher.page.url.partition("&")[0]
    (scanned,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(teacher.page.locator(".qr").screenshot())))
    assert scanned.text == f"{shared.url}/class?code={code}"

    ada, ben, cy = visit(shared, PHONE), visit(shared), visit(shared)
    for pupil, name in ((ada, "Ada"), (cy, MARKUP)):
        pupil.page.goto(scanned.text)
        join(pupil, name)
    ben.open(address.removeprefix(f"{shared.url}/")).sees("Only a class's teacher can open it")
    ben.click("Back")
    ben.page.get_by_label("Class code or pupil code").fill(code.lower())
    ben.press("Enter")
    join(ben, "Ben")
    expect(teacher.page.locator(".arrivals li")).to_have_text([MARKUP, "Ada", "Ben"])

    ben.go("class").page.get_by_text("Start a class").click()
    ben.page.get_by_label("The name of the class").press_sequentially("Cub")
    for _ in range(2):
        ben.page.keyboard.press("ArrowLeft")
    teacher.click("Set work")
    teacher.page.get_by_text("Type your own hands").click()
    teacher.page.get_by_label("One hand a line").fill("Ks Kd Ac 5h 3d")
    teacher.page.get_by_label("A name for it").fill("kings")
    teacher.click("Set the challenge")
    teacher.sees("Work you have set")
    dealt = play(ada, "3", "4", "5")
    ben.sees("1 to do")  # It comes by itself, and leaves his cursor where it was.
    ben.page.keyboard.type("l")
    expect(ben.page.get_by_label("The name of the class")).to_have_value("Club")
    assert dealt == play(ben, "1", "2") == play(cy, "1", "2")
    cy.sees("You are joint 2nd of 3")
    ada.click("Look again")
    expect(ada.page.locator(".standings .name")).to_have_text(["Ada", MARKUP, "Ben"])
    assert looks_right(ada)

    teacher.click("^Pupils")
    teacher.sees("3 of 3 done")
    teacher.click("Misses")
    teacher.sees("2 of 3 missed it")
    teacher.click("Open large")
    teacher.sees("What 3 pupils kept")
    expect(teacher.page.locator(".framed, .grade, .name")).to_have_count(0)
    teacher.press("Enter")
    teacher.sees("Keep the pair and draw three")
    teacher.click("Back to the class")
    teacher.sees("Commonest bad habits")
    teacher.click("Skills")
    row = teacher.page.get_by_role("row").filter(has_text=re.compile("^A pair"))
    expect(row.locator(".cell")).to_have_text(["✗", "●", "✗"])
    assert looks_right(teacher)
    downloaded = teacher.download("Download it all")
    rows = csv.DictReader(io.StringIO(downloaded.read_text("utf-8-sig")))
    assert [row["pupil"] for row in rows if row["row"] == "answer"] == ["Ada", "Ben", MARKUP]

    ben.page.goto(scanned.text)
    ben.click("Not me")
    ben.sees("Signed out: Ben")
    teacher.click("^Ben")
    teacher.page.get_by_text("Change their name").click()
    teacher.page.get_by_label("Their name").fill("Benedict")
    teacher.press("Enter")
    teacher.sees("The pupil is renamed")
    teacher.sees("Benedict")  # The news comes before the new scene, which would close what is opened next.
    teacher.settled()
    teacher.page.get_by_text("lost their pupil code").click()
    teacher.click("make a new code")
    renewed = teacher.page.locator(".code").inner_text()
    ben.page.get_by_label("Your pupil code").fill(renewed)
    ben.press("Enter")
    ben.click("Go on as Benedict")
    ben.sees("Welcome back, Benedict")


def test_a_link_asks_before_it_ends_a_game_and_leaves_the_settings_alone(visit, server, newcomer):
    zone = "Pacific/Kiritimati"  # Its date is another than the server's for most of the day.
    player = visit(server, DESKTOP | {"timezone_id": zone}).open("practice").start_a_run()
    own, settings = player.cards(), player.record.settings
    player.go("home").click("The daily deal")
    player.sees("the challenge would end it")
    assert f"daily-{datetime.now(ZoneInfo(zone)).date()}" in player.page.url
    player.click("Go on with my game")
    player.sees("Hand 1 of 5")
    assert player.cards() == own

    player.go("challenges").page.get_by_label("Paste its link").fill(
        "✗ · 0 of 1 right · https://club.example/practice?challenge=friday&length=1&rules=classic"
    )
    player.click("^Open")
    player.click("End it and start the challenge")
    player.sees("Classic rules")
    player.press("1", "Enter")
    player.go("practice").click("See the result")
    player.sees("Beside your friend")
    player.page.context.grant_permissions(["clipboard-read"])
    player.click("Copy my result")
    copied = player.page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(
        r".+“friday” · [✓✗] · \d of 1 right · \d+ points? · "
        rf"{server.url}/practice\?challenge=friday&length=1&rules=classic",
        copied,
    )
    assert player.record.settings == settings
    player.go("class").sees("poker-trainer --host")
