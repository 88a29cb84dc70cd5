"""Browser windows that pass from test to test.

A new window must fetch and compile Streamlit's scripts, so its first page costs three times as much.
"""

from collections import defaultdict
from contextlib import contextmanager

# An open window can change these. Its other options are fixed when it is made.
_MEDIA = {"media": "null", "color_scheme": "light", "reduced_motion": "reduce"}
_SIZE = "viewport"
# The app writes to its storage as a page is left, so this must be the last to hear of that.
_FORGET_ON_LEAVING = """() => addEventListener("pagehide", () => {
  sessionStorage.clear();
  localStorage.clear();
})"""


class Windows:
    def __init__(self, browser):
        self._browser, self._idle = browser, defaultdict(list)

    @contextmanager
    def fresh(self, device):
        """Gives a page that has nothing in its cache, and closes it afterwards."""
        with self._new_context(device) as context:
            yield context.new_page()

    @contextmanager
    def reused(self, device):
        """Gives a blank page that keeps nothing of earlier tests but its cache."""
        fixed = {name: value for name, value in device.items() if name not in (*_MEDIA, _SIZE)}
        idle = self._idle[frozenset(fixed.items())]
        page = idle.pop() if idle else self._new_context(device).new_page()
        page.set_viewport_size(device[_SIZE])
        page.emulate_media(**{name: device.get(name, usual) for name, usual in _MEDIA.items()})
        try:
            yield page
            _wipe(page)
        except BaseException:
            page.context.close()
            raise
        idle.append(page)

    def _new_context(self, device):
        return self._browser.new_context(**{"reduced_motion": "reduce"} | device)


def _wipe(page):
    context = page.context
    for other in context.pages:
        if other != page:
            other.close()
    page.unroute_all()
    page.evaluate(_FORGET_ON_LEAVING)
    page.goto("about:blank")
    context.clear_cookies()
    context.clear_permissions()
    devtools = context.new_cdp_session(page)
    devtools.send("Page.resetNavigationHistory")
    devtools.detach()
