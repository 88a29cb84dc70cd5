"""The script for `streamlit run trainer/app.py`. Importing it opens the database."""

import sys
from pathlib import Path

import streamlit as st

# Streamlit puts only this folder on the path, and a clone may have only the dependencies installed.
_PROJECT = str(Path(__file__).resolve().parents[1])
if _PROJECT not in sys.path:
    sys.path.insert(0, _PROJECT)

from trainer.cli import use_one_matrix_thread  # noqa: E402

use_one_matrix_thread()

from trainer.server.serving import take_over  # noqa: E402

# Streamlit looks for this very call in the source.
app = st.App(**take_over())
