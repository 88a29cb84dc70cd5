import pytest
from playwright.sync_api import expect


@pytest.mark.fresh_window
def test_tables_come_by_themselves_after_failed_requests(desktop):
    page = desktop.page
    # A script that another imports, a script of the frame, and the style sheet, which fails in two ways.
    failures = {"draw.js": ["lost"], "frame.js": ["lost"], "all.css": ["lost", "refused"]}

    def fail_at_first(route):
        left = failures.get(route.request.url.rpartition("/")[2])
        if not left:
            route.continue_()
        elif left.pop() == "lost":
            route.abort()
        else:
            route.fulfill(status=503, body="Busy")

    page.route(lambda url: url.endswith(tuple(failures)), fail_at_first)
    desktop.open("practice").ready()
    assert not any(failures.values())
    expect(page.locator(".card").first).to_have_css("aspect-ratio", "5 / 7")
    page.wait_for_function("Object.hasOwn(history, 'pushState')")  # The frame's script has run.
    desktop.press("Enter")
    desktop.sees("Hand 1 of 5")


# The action must go through Streamlit, and is held back until the page asks after the server a second time.
_ANSWERING_LATE = """() => {
  const send = WebSocket.prototype.send;
  const held = [];
  WebSocket.prototype.send = function (message) { held.push(() => send.call(this, message)); };
  let asked = 0;
  window.fetch = async (_, { method }) => {
    if (method === "POST") throw new TypeError("Lost");
    if (++asked === 1) return new Response("ok");
    WebSocket.prototype.send = send;
    for (const release of held) release();
    return new Promise(() => {});
  };
}"""


def test_an_answer_that_comes_late_is_not_lost_to_a_reload(desktop):
    desktop.open("practice").ready()
    desktop.page.evaluate(_ANSWERING_LATE)
    desktop.press("Enter")
    desktop.sees("Hand 1 of 5")
