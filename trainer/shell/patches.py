"""The four places where the app relies on Streamlit's internals. Each mends a fault that users would meet.

`pyproject.toml` holds Streamlit to the series that these are tested with.
"""

import logging
import os
import time
from collections.abc import Mapping

from streamlit import config
from streamlit.runtime.media_file_manager import MediaFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.web import bootstrap

_SWEEP_SECONDS = 30


def keep_downloads(files: MediaFileManager) -> None:
    """Makes Streamlit delete unused download files at most once every 30 seconds.

    It would delete one as soon as any two pages have run, maybe before the browser has come for it.
    """
    sweep, last = files.remove_orphaned_files, time.monotonic()

    def sweep_if_due() -> None:
        nonlocal last
        if time.monotonic() - last >= _SWEEP_SECONDS:
            last = time.monotonic()
            sweep()

    files.remove_orphaned_files = sweep_if_due  # type: ignore[method-assign]


def free_upload(file_id: str) -> None:
    """Drops an uploaded file from memory. Streamlit would keep it for as long as its tab is open."""
    if context := get_script_run_ctx():
        context.uploaded_file_mgr.remove_file(context.session_id, file_id)  # type: ignore[attr-defined]


def hide_users_settings() -> None:
    """Makes Streamlit ignore the user's `config.toml`, `secrets.toml` and `STREAMLIT_` variables."""
    config.get_config_files = lambda file_name: []
    for variable in [name for name in os.environ if name.startswith("STREAMLIT_")]:
        del os.environ[variable]


def reload_options(options: Mapping[str, object]) -> None:
    """Replaces the options of a server that `streamlit run` started with the user's own configuration."""
    logging.disable(logging.WARNING)  # It would ask for a restart, though nothing has been served yet.
    try:
        bootstrap.load_config_options(dict(options))
    finally:
        logging.disable(logging.NOTSET)
    # Or a change to any `config.toml` that it watches would load the old ones again.
    bootstrap.load_config_options = lambda flag_options: None
