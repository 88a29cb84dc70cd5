"""Importing this does the slow part of the app's start. Each `WarmServer` is forked after it."""

import gc
import os
import sys

import pandas  # noqa: F401

import trainer.server.serving  # noqa: F401
from trainer.cli import main
from trainer.server.tuning import build_usual_tables

build_usual_tables()
gc.freeze()  # Or each server's first collection would copy all of this process's memory.


def serve(words):
    sys.argv[1:] = words
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    main()
