import streamlit as st

from trainer.shell.static_files import PERSIST, SHELL_FILES

_STYLE = """<style>
/* The font of the menu's icons, for the card table. */
:root { --icon-font: "Material Symbols Rounded"; }
[data-testid="stElementContainer"]:has(.frame) { display: none; }
[data-testid="stMainBlockContainer"] { max-width: 1060px; padding: 4.2rem 1.5rem 3rem; }
@media (max-width: 640px) { [data-testid="stMainBlockContainer"] { padding: 4rem 0.6rem 2rem; } }
[data-testid="stExpandSidebarButton"] { width: auto; &::after { content: "Menu"; padding: 0 0.4rem; } }
/* Or Tab would go through the links of the closed menu. */
[data-collapsed="true"] [data-testid="stSidebarNav"] { display: none; }
[data-testid="stCaptionContainer"] { opacity: 0.85; }
/* The dark theme's green suits text, but is too light under white letters. */
[data-testid^="stBaseButton-primary"] { background: #14683f; }
/* An uploader's label gives the real limit. */
[data-testid="stFileUploaderDropzoneInstructions"] { display: none; }
[role="tab"] { padding-inline: 0.4rem; }
:is(button, summary, a, [role="tab"]):focus-visible { outline: 3px solid #2b8cff; outline-offset: -2px; }
.message { margin: 0; padding: 0.7rem 1rem; border-radius: 0.6rem; overflow-wrap: anywhere; }
.message[role="status"] { border-left: 5px solid #2f9e68; background: rgb(47 158 104 / 0.16); }
.message[role="alert"] { border-left: 5px solid #d43c3c; background: rgb(212 60 60 / 0.14); }
/* These are seen wherever the page is scrolled to. */
.st-key-work_bar, .message.floating {
  position: fixed; inset: auto 0.6rem 1rem; z-index: 1000; width: auto; max-width: 36rem; margin: 0 auto;
  padding: 0.6rem 0.8rem; border-radius: 14px; box-shadow: 0 4px 24px rgb(0 0 0 / 0.45);
}
.st-key-work_bar { border: 1px solid #888; background: Canvas; }
:has(> .st-key-work_bar) { display: contents; }
.st-key-work_bar:empty { display: none; }
.message.floating { background: #8f1d1d; color: #fff; }
::highlight(term) { text-decoration: underline dotted 1px; }
.meaning {
  inset: auto 0.6rem 1rem; max-width: 34rem; max-height: 60vh; margin: 0 auto; padding: 0.8rem 1.1rem;
  border: 2px solid #b98d1e; border-radius: 14px; background: #fbf6e6; color: #1d1b16;
  box-shadow: 0 6px 24px rgb(0 0 0 / 0.45);
}
.meaning p { margin: 0.2rem 0; }
/* The app scrolls inside a box of the window's size, which would cut a printed page short. */
@media print {
  @page { margin: 10mm; }
  html, body, #root, .stApp, [data-testid="stAppViewContainer"], [data-testid="stMain"] {
    position: static !important; height: auto !important; overflow: visible !important; background: #fff;
  }
  [data-testid="stHeader"], [data-testid="stSidebar"], .st-key-work_bar { display: none !important; }
  [data-testid="stMainBlockContainer"] { max-width: none; padding: 0 !important; }
}
</style>"""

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
