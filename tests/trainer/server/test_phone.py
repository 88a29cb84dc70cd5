"""A phone that has scanned the code plays on the learner's record, and no other device gets anything."""

import re
import subprocess
from io import BytesIO
from random import Random

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from data.errors import NotYours
from data.store.database import Database
from data.store.learners import Learners
from data.store.phones import Phones
from data.store.visitors import Visitors, new_token
from lessons.modes.practice import Run, new_run
from lessons.stored.practice import StartRun
from tests.support import column
from tests.support.browser import PHONE
from tests.support.command import run
from tests.support.friends import table_of
from tests.support.servers import Server, WarmServer
from trainer.server.home_gate import HomeGate
from trainer.shell.pairing import Pairing
from trainer.shell.tab import COOKIE

# It leads to this machine, but is none of the names that the trainer takes for its own computer.
ADDRESS = "127.0.0.2"
_COUNT_TONES = """() => {
  window.tones = 0;
  OscillatorNode.prototype.stop = () => tones++;
}"""


class FromThePhone:
    def __init__(self, server):
        self.url = f"http://{ADDRESS}:{server.port}"


def scanned(picture):
    [code] = zxingcpp.read_barcodes(picture)
    return code.text


def on_the_terminal(lines):
    """Each character is two modules, one above the other. The blocks are the light ones."""
    rows = [line for line in lines if set(line) <= set("█▀▄ ") and line]
    picture = Image.new("L", (len(rows[0]), 2 * len(rows)))
    picture.putdata([255 * (each in light) for row in rows for light in ("█▀", "█▄") for each in row])
    return picture.resize((8 * picture.width, 8 * picture.height), Image.Resampling.NEAREST)


@pytest.mark.fresh_window
def test_a_phone_pairs_plays_comes_back_tomorrow_and_is_dropped(visit, tmp_path):
    server = Server(tmp_path / "trainer.db", "--phone", "--host", ADDRESS).start(stdout=subprocess.PIPE)
    try:
        ada = server.learners().current()
        ada.rename("Ada")
        computer, outside = visit(server).open(""), FromThePhone(server)
        link = scanned(Image.open(BytesIO(computer.page.locator(".qr").screenshot())))
        printed = iter(
            lambda: server.process.stdout.readline().decode().rstrip("\n"), "If the phone can't open it:"
        )
        assert scanned(on_the_terminal(printed)) == link

        stranger = visit(outside, PHONE)
        for path in ("", "settings", "_stcore/health", "pair/wrong"):
            assert stranger.page.goto(f"{outside.url}/{path}").status == 403
        stranger.sees("This device is not paired")

        phone = visit(outside, PHONE | {"user_agent": "Mozilla/5.0 (iPhone)"})
        phone.page.goto(link)
        phone.start_a_run("Deal me in").press("1", "Enter")
        phone.sees("Next hand")
        assert len(column(ada, "score")) == 1
        computer.go("practice").sees("Next hand")
        assert computer.cards() == phone.cards()

        server.learners().add("Ben")  # The computer moves on to him, and the phone stays Ada's.
        for player in (computer, phone):
            player.page.goto("about:blank")
        server.kill()
        server.start()
        phone.open("").sees("Welcome back, Ada")
        expect(phone.page.locator(".qr")).to_have_count(0)
        phone.go("settings").sees("iPhone (this one)")
        expect(phone.page.get_by_text(re.compile("Ben|Delete this learner"))).to_have_count(0)

        phone.go("practice")
        server.learners().choose(ada.id)
        computer.open("settings").click("Drop it")
        expect(computer.page.get_by_text("iPhone")).to_have_count(0)
        phone.click("Next hand")
        phone.sees("The game has paused")
        expect(phone.page.get_by_text("no longer paired")).to_have_count(1)
        phone.page.get_by_role("link", name="Progress").tap()
        phone.sees("This phone is no longer paired")
        assert phone.page.goto(link).status == 403
    finally:
        server.kill()


@pytest.mark.fresh_window
def test_with_friends_let_in_the_computer_keeps_its_record_and_each_friend_gets_their_own(visit, tmp_path):
    server = WarmServer(tmp_path / "trainer.db", "--friends", "--host", ADDRESS).start()
    try:
        server.learners().current().rename("Ada")
        computer, friend = visit(server).open("friends"), visit(FromThePhone(server), PHONE)
        expect(computer.page.get_by_label("Your name")).to_have_value("Ada")
        computer.click("Open a table")
        friend.page.goto(scanned(Image.open(BytesIO(computer.page.locator(".qr").screenshot()))))
        friend.sees("Five card draw with Ada")
        friend.page.get_by_label("Your name").fill("Ben")
        friend.click("Sit down")
        computer.sees("Ben")
        friend.go("settings").sees("tied to this browser")
        expect(friend.page.get_by_text("Ada")).to_have_count(0)
        computer.click("^Deal")
        computer.sees("Your turn")
        computer.press("c")
        friend.click("It is your turn")
        friend.sees("Ada checks")
        computer.page.evaluate(_COUNT_TONES)
        friend.press("c")
        computer.sees("Your draw")
        assert computer.page.evaluate("tones") == 4  # The chime for a turn.
        assert [each.name for each in server.learners().everyone()] == ["Ada"]
    finally:
        server.kill()


def test_a_friend_gets_in_only_by_a_tables_link_and_is_never_taken_for_the_owner(tmp_path):
    [host] = table_of(database := Database(tmp_path / "trainer.db"), "Ann")
    gate = HomeGate(PlainTextResponse("The app"), database, None, for_friends=True)
    device = TestClient(gate, "http://192.168.1.20", client=("192.168.1.30", 1))
    for path in ("/", "/friends", "/friends?table=0000-0000-0000", "/friends?table=<b>", "/pair/any"):
        assert device.get(path).status_code == 403
    assert device.get(f"/friends?table={host.stored.code}").text == device.get("/").text == "The app"
    assert device.get("/", headers={"host": "localhost"}).status_code == 403
    friend = Visitors(database).known_by(device.cookies[COOKIE])
    friend.start(Run.mode, new_run(StartRun(), friend.settings, Random(1)), "")
    assert friend.has_played() and not Learners(database).visitors_to_adopt()


@pytest.fixture
def gate(tmp_path):
    database, pairing = Database(tmp_path / "trainer.db"), Pairing(lambda: "http://192.168.1.2:8501")
    return HomeGate(PlainTextResponse("The app"), database, pairing), pairing, Learners(database).current()


def device(app, address="192.168.1.9"):
    return TestClient(app, "http://192.168.1.2:8501", client=(address, 50_000))


def test_another_device_cannot_pass_for_the_computer(gate):
    app, _, _ = gate
    for host in ("localhost:8501", "LOCALHOST", "127.0.0.1:8501", "[::1]:8501"):
        headers = {"host": host, "x-forwarded-for": "127.0.0.1"}
        assert device(app).get("/", headers=headers).status_code == 403
        assert device(app, "127.0.0.1").get("/", headers={"host": host}).text == "The app"
    with pytest.raises(WebSocketDisconnect), device(app).websocket_connect("/_stcore/stream"):
        pass


def test_a_code_pairs_until_it_is_withdrawn_and_a_second_scan_adds_no_phone(gate):
    app, pairing, record = gate
    phone, link = device(app), pairing.link_for(record.id)
    assert [phone.get(link).text for _ in range(2)] == ["The app"] * 2
    assert len(Phones(record.database).of(record)) == 1
    pairing.withdraw(record.id)
    assert (phone.get(link).text, device(app).get(link).status_code) == ("The app", 403)
    assert pairing.link_for(record.id) != link


def test_a_page_left_open_on_a_dropped_phone_can_do_nothing(database, record):
    phones, token = Phones(database), new_token()
    phones.pair(record.id, token, "iPhone")
    held = phones.record_on(token)
    phones.drop(Learners(database).add("Other"), held.phone_id)
    held.rename("Still mine")
    phones.drop(record, held.phone_id)
    with pytest.raises(NotYours, match="no longer paired"):
        held.rename("Not mine")
    assert (phones.record_on(token), record.as_stored_now().name) == (None, "Still mine")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--shared"], "can't go with"),
        (["--host", "localhost"], "on your network"),
        (["--host", "x"], "on your network"),
    ],
)
@pytest.mark.parametrize("option", ["--phone", "--friends"])
def test_options_that_make_no_sense_at_home_are_refused(option, words, cause):
    status, _, said = run(option, *words)
    assert (status, cause in said) == (2, True)
