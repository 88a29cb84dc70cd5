"""Spares Streamlit work that this app never needs.

These reach into its internals. If a name is gone, the app is only slower, and a test says so.
"""

from functools import cache

from streamlit import config, delta_generator
from streamlit.components.v2 import manifest_scanner


def before_serving() -> None:
    # It would read every installed package's metadata in search of components,
    manifest_scanner.scan_component_manifests = lambda max_workers=None: []
    # and look up every module's file to tell whether it runs in a REPL.
    delta_generator._use_warning_has_been_displayed = True


def once_serving() -> None:
    """It scans all its options for the theme on every action, though they are fixed by now."""
    if scan := getattr(config, "get_options_for_section", None):
        remembered = cache(scan)
        config.get_options_for_section = lambda section: dict(remembered(section))
