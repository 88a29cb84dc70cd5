"""The tests share browser windows, so nothing of one test may reach the next."""

from tests.support.browser import DESKTOP

_LEAVE_TRACES = """() => {
  document.cookie = "left=1";
  localStorage.left = 1;
  history.pushState(null, "", "?left");
  addEventListener("pagehide", () => sessionStorage.setItem("left", 1));
}"""
_STATE = """async () => [
  document.cookie.includes("left"),
  localStorage.length,
  sessionStorage.length,
  history.length,
  innerWidth,
  ["print", "(prefers-color-scheme: dark)", "(prefers-reduced-motion)"]
    .map((each) => matchMedia(each).matches),
  (await navigator.permissions.query({ name: "clipboard-read" })).state,
]"""


def test_a_reused_window_is_like_a_fresh_one(windows, server):
    address = f"{server.url}/_stcore/health"
    with windows.reused(DESKTOP) as used:
        used.goto(address)
        used.evaluate(_LEAVE_TRACES)
        used.context.grant_permissions(["clipboard-read"])
        used.context.new_page()
        used.emulate_media(media="print", color_scheme="dark", reduced_motion="no-preference")
        used.set_viewport_size({"width": 500, "height": 500})
        used.route("**/*", lambda route: route.abort())
    with windows.reused(DESKTOP) as again, windows.fresh(DESKTOP) as fresh:
        for page in (again, fresh):
            page.goto(address)
        assert again.context.pages == [used]
        assert again.evaluate(_STATE) == fresh.evaluate(_STATE)
