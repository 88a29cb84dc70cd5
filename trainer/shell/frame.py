import streamlit as st

from trainer.shell.static_files import PERSIST, SHELL_FILES

# It is sent with the page, since a linked sheet would arrive after the page had been drawn without it.
_STYLE = f"<style>{(SHELL_FILES.path / 'frame.css').read_text('utf-8')}</style>"

# Streamlit may run this again, and a second attempt could load a second copy.
_LOADER = f"{PERSIST} window.trainerFrame ??= {SHELL_FILES.import_of('frame.js')};"


def add_styles_and_script() -> None:
    """Adds the styles and the script that adjust Streamlit's own frame around every page."""
    st.html(_STYLE + _unseen(_LOADER), unsafe_allow_javascript=True)


def run_script(script: str) -> None:
    """Runs JavaScript in the browser when it first appears on the page, and whenever its text changes."""
    st.html(_unseen(script), unsafe_allow_javascript=True)


def _unseen(script: str) -> str:
    return f'<span class="frame"></span><script>(() => {{ {script} }})()</script>'
