"""Importing this does the slow part of the app's start: the imports, and the usual odds tables."""

import gc

import alembic.command  # noqa: F401
import pandas  # noqa: F401

import trainer.cli.program
import trainer.server.serving  # noqa: F401
from trainer.server.tuning import build_usual_tables

build_usual_tables()
gc.freeze()  # Or each fork's first collection would copy all of this process's memory.
