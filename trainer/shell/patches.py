"""Reaches into Streamlit's internals, to spare it work, keep downloads, and keep other apps' settings out.

Each name is looked up at its use. If one is gone, the app runs without that patch, and a test says so.
"""

import logging
import os
import sys
import time
from collections.abc import Callable, Mapping
from functools import cache, partial
from importlib import import_module
from typing import Any, NamedTuple

from trainer.shell.turns import TURNS


class Internal(NamedTuple):
    module: str
    name: str

    def find(self) -> Any:
        """None, if it is gone."""
        try:
            return getattr(import_module(self.module), self.name, None)
        except ImportError:
            return None

    def replace(self, stand_in: object) -> None:
        if self.find() is not None:
            setattr(import_module(self.module), self.name, stand_in)


_SCAN_COMPONENTS = Internal("streamlit.components.v2.manifest_scanner", "scan_component_manifests")
_WARNED_OF_REPL = Internal("streamlit.delta_generator", "_use_warning_has_been_displayed")
_FILL_IN_THEME = Internal("streamlit.runtime.app_session", "_populate_theme_msg")
_RUN_SCRIPT = Internal("streamlit.runtime.scriptrunner.script_runner", "exec_func_with_error_handling")
_PRESENTER = Internal("streamlit.components.v2.bidi_component.main", "make_bidi_component_presenter")
_MEDIA_FILES = Internal("streamlit.runtime.runtime", "MediaFileManager")
_CONFIG_FILES = Internal("streamlit.config", "get_config_files")
_ALL_OPTIONS = Internal("streamlit.config", "_config_options_template")
_LOAD_OPTIONS = Internal("streamlit.web.bootstrap", "load_config_options")
_SWEEP_SECONDS = 30


def _find_nothing(*_: object, **__: object) -> list[object]:
    return []


def _plain_presenter(events_id: str, *_: object) -> Callable[[object, Any], object]:
    """Shows a component's state with its events, as a dict that can't be written through."""

    def present(state: object, session: Any) -> object:
        sent = session._new_widget_state.get(events_id)
        if not (sent and isinstance(sent, list) and isinstance(state, dict)):
            return state
        return {str(each.get("event")): each.get("value") for each in sent if isinstance(each, dict)} | state

    return present


def _seldom_swept(make_files: Callable[..., Any], *arguments: object, **options: object) -> Any:
    files = make_files(*arguments, **options)
    sweep, last = files.remove_orphaned_files, time.monotonic()

    def sweep_if_due() -> None:
        nonlocal last
        if time.monotonic() - last >= _SWEEP_SECONDS:
            last = time.monotonic()
            sweep()

    files.remove_orphaned_files = sweep_if_due
    return files


def import_streamlit() -> None:
    """If it finds Plotly, it spends a tenth of a second on a template that none of our charts uses."""
    if "plotly" not in sys.modules:
        sys.modules["plotly"] = None  # type: ignore[assignment]
        try:
            import_module("streamlit")
        finally:
            del sys.modules["plotly"]


def before_serving() -> None:
    # It would read every installed package's metadata in search of components,
    _SCAN_COMPONENTS.replace(_find_nothing)
    # and look up every module's file to tell whether it runs in a REPL.
    _WARNED_OF_REPL.replace(True)
    # It would define a class each time a component's state is read, for the garbage collector to clear.
    _PRESENTER.replace(_plain_presenter)
    # It would delete a download once any two pages have run, maybe before the browser has come for it.
    if hasattr(make_files := _MEDIA_FILES.find(), "remove_orphaned_files"):
        _MEDIA_FILES.replace(partial(_seldom_swept, make_files))
    # It would also run every action at once.
    if run := _RUN_SCRIPT.find():
        _RUN_SCRIPT.replace(TURNS.turn()(run))


def once_serving() -> None:
    """It builds the theme from its options on every action, though they are fixed by now."""
    fill_in = _FILL_IN_THEME.find()

    @cache
    def built(kind: Any, *section: str) -> Any:
        fill_in(theme := kind(), *section)
        return theme if theme.ByteSize() else None

    def copy_in(theme: Any, *section: str) -> None:
        if ready := built(theme.__class__, *section):  # Even an empty one would mark the section as set.
            theme.MergeFrom(ready)

    _FILL_IN_THEME.replace(copy_in)


def free_upload(file_id: str) -> None:
    """Drops an uploaded file from memory. Streamlit would keep it for as long as its tab is open."""
    from streamlit.runtime.scriptrunner import get_script_run_ctx  # See `import_streamlit`.

    context: Any = get_script_run_ctx()
    context.uploaded_file_mgr.remove_file(context.session_id, file_id)


def hide_users_settings() -> None:
    """Their `config.toml`, `secrets.toml` and variables were written for their own apps."""
    _CONFIG_FILES.replace(_find_nothing)
    for variable in [name for name in os.environ if name.startswith("STREAMLIT_")]:
        del os.environ[variable]


def known_options(options: Mapping[str, object]) -> dict[str, object]:
    """Some of ours are undocumented, and Streamlit won't start with one that it doesn't know."""
    known = _ALL_OPTIONS.find() or options
    return {key: value for key, value in options.items() if key in known}


def reload_options(options: Mapping[str, object]) -> bool:
    """Sets the options of a server that has read its own already. False if that can't be done."""
    load = _LOAD_OPTIONS.find()
    if load is None:
        return False
    logging.disable(logging.WARNING)  # It would ask for a restart, though nothing has been served yet.
    try:
        load(known_options(options))
    finally:
        logging.disable(logging.NOTSET)
    # Or a change to any `config.toml` that it watches would load the old ones again.
    _LOAD_OPTIONS.replace(_find_nothing)
    return True
