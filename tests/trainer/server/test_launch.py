"""Both ways of starting the app, on a machine that is set up for someone's other Streamlit apps."""

import os
import shutil
import site
import ssl
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.command import PROGRAM
from tests.support.servers import Server
from tests.trainer.server.test_shared import ask
from trainer.server.options import THEME

ROOT = Path(__file__).parents[3]
THEIR_CONFIG = """
[server]
baseUrlPath = "theirs"
allowedHosts = ["theirs.example"]
enableAgentApi = true
[browser]
gatherUsageStats = true
[theme]
font = "Theirs:http://127.0.0.1:9/font.css"
[theme.light]
backgroundColor = "#ff00ff"
"""
THEIR_VARIABLES = {
    "STREAMLIT_SERVER_BASE_URL_PATH": "other",
    "STREAMLIT_CLIENT_SHOW_SIDEBAR_NAVIGATION": "false",
}


def environment(home, **variables):
    ours = {name: value for name, value in os.environ.items() if not name.startswith("STREAMLIT_")}
    return ours | {"HOME": str(home), "POKER_TRAINER_DATABASE": str(home / "trainer.db")} | variables


def write_config(home, text):
    (home / ".streamlit").mkdir(exist_ok=True)
    (home / ".streamlit/config.toml").write_text(text)


def streamlit_run(server, project=ROOT):
    loopback = ["--server.address=127.0.0.1", f"--server.port={server.port}", "--server.headless=true"]
    return ["-m", "streamlit", "run", project / "trainer/app.py", *loopback]


@contextmanager
def running(command, home, **variables):
    """Gives the line in which the app says where it is."""
    with subprocess.Popen(
        command, cwd=home, env=environment(home, **variables), stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield next((line for line in process.stdout if "Poker trainer is at" in line), "")
        finally:
            process.kill()


def plays_in_our_theme(player):
    player.open("").start_a_run("Deal me in")
    player.sees("Hand 1 of 5")
    red, green, blue = bytes.fromhex(THEME["theme.light.backgroundColor"][1:])
    expect(player.page.get_by_test_id("stApp")).to_have_css(
        "background-color", f"rgb({red}, {green}, {blue})"
    )
    player.sees("Practise")  # The menu.


def test_poker_trainer_ignores_the_users_streamlit_settings(tmp_path, visit):
    missing_files = 'base = "missing.toml"\n', 'sslCertFile = "missing.pem"\nsslKeyFile = "missing.key"\n'
    config = THEIR_CONFIG.replace("[theme]\n", f"[theme]\n{missing_files[0]}")
    write_config(tmp_path, config.replace("[server]\n", f"[server]\n{missing_files[1]}"))
    server = Server(tmp_path / "trainer.db")
    command = [PROGRAM, "--no-browser", f"--port={server.port}"]
    with running(command, tmp_path, STREAMLIT_SERVER_ENABLE_CORS="perhaps", **THEIR_VARIABLES) as said:
        assert server.url in said
        plays_in_our_theme(visit(server))


def test_streamlit_run_serves_a_bare_clone_behind_the_guard(tmp_path, visit):
    clone = tmp_path / "clone"
    for package in ("engine", "lessons", "data", "trainer"):
        shutil.copytree(ROOT / package, clone / package)
    write_config(tmp_path, THEIR_CONFIG)
    server = Server(tmp_path / "trainer.db")
    # Without `site`, the dependencies are found and an editable install of the trainer is not.
    command = [sys.executable, "-S", *streamlit_run(server, clone)]
    variables = THEIR_VARIABLES | {
        "PYTHONPATH": os.pathsep.join(site.getsitepackages()),
        "POKER_TRAINER_ALLOW_HOST": "club.example, class.example",
    }
    with running(command, tmp_path, **variables) as said:
        assert f"{server.url} " in said
        cases = [{"Host": "class.example"}, {"Host": "other.example"}, {"Origin": "http://other.example"}]
        assert [ask(server, "/", headers).status for headers in cases] == [200, 403, 403]
        assert "poker_trainer=" in ask(server, "/", {}).headers["set-cookie"]
        write_config(tmp_path, THEIR_CONFIG + "# Streamlit watches this file.")
        time.sleep(0.5)  # It looks every 0.2 s.
        plays_in_our_theme(visit(server))
    assert (len(server.learners().visitors_to_adopt()), server.learners().everyone()) == (1, [])


@pytest.mark.skipif(not shutil.which("openssl"), reason="It needs openssl to make a certificate.")
def test_streamlit_run_keeps_the_users_https(tmp_path):
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        ["openssl", *certificate.split(), "-keyout", "key.pem", "-out", "cert.pem"],
        cwd=tmp_path,
        check=True,
        capture_output=True,
    )
    write_config(tmp_path, '[server]\nsslCertFile = "cert.pem"\nsslKeyFile = "key.pem"')
    server = Server(tmp_path / "trainer.db")
    url = server.url.replace("http:", "https:")
    trusting = urllib.request.HTTPSHandler(context=ssl.create_default_context(cafile=tmp_path / "cert.pem"))
    with running([sys.executable, *streamlit_run(server)], tmp_path) as said:
        assert url in said
        with urllib.request.build_opener(urllib.request.ProxyHandler({}), trusting).open(url) as page:
            assert (page.status, page.headers["set-cookie"]) == (200, None)  # Not shared: it is on loopback.


def test_streamlit_run_explains_a_bad_database(tmp_path):
    done = subprocess.run(
        [sys.executable, *streamlit_run(Server(""))],
        env=environment(tmp_path, POKER_TRAINER_DATABASE="~nosuchuser/x.db"),
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert done.stderr.endswith("there is no such home folder.\n")


_RUN_WITHOUT_LISTENING = """
import sys, streamlit
from unittest.mock import patch
from streamlit.web import cli
from streamlit.web.server.starlette.starlette_server import UvicornRunner

def in_place_of_listening(_):
    address = streamlit.get_option("server.address")
    import trainer.app, trainer.shell.visitor as visitor
    print(address, visitor.site().shared, streamlit.get_option("browser.gatherUsageStats"))

with patch.object(UvicornRunner, "run", in_place_of_listening):
    cli.main(["run", "trainer/app.py", "--server.headless=true", *sys.argv[1:]], standalone_mode=False)
"""


@pytest.mark.parametrize(
    ("flags", "variables", "address", "shared"),
    [
        ([], {}, "127.0.0.1", "False"),
        (["--server.address=0.0.0.0"], {}, "0.0.0.0", "True"),
        ([], {"STREAMLIT_SERVER_ADDRESS": "192.0.2.7"}, "192.0.2.7", "True"),
    ],
)
def test_streamlit_run_stays_on_loopback_unless_it_is_told(tmp_path, flags, variables, address, shared):
    command = [sys.executable, "-c", _RUN_WITHOUT_LISTENING, *flags]
    said = subprocess.check_output(command, cwd=ROOT, env=environment(tmp_path, **variables), text=True)
    assert said.split() == [address, shared, "False"]


_RUN_UP_TO_THE_WELCOME = """
from unittest.mock import patch
from streamlit.web import bootstrap, cli

with (
    patch("streamlit.net_util.get_internal_ip", return_value=None),
    patch("streamlit.net_util.get_external_ip", return_value=None) as look_up,
    patch.object(bootstrap, "run_asgi_app", lambda *_: bootstrap._print_url(False)),  # Nothing listens.
):
    cli.main(["run", "trainer/app.py", "--server.headless=true"], standalone_mode=False)
print(look_up.call_count)
"""


def test_streamlit_run_does_not_look_up_the_public_address(tmp_path):
    write_config(tmp_path, '[logger]\nhideWelcomeMessage = false\n[theme]\nbase = "missing.toml"')
    said = subprocess.check_output(
        [sys.executable, "-c", _RUN_UP_TO_THE_WELCOME], cwd=ROOT, env=environment(tmp_path), text=True
    )
    assert said == "0\n"
