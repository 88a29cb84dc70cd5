"""Runs the trainer's commands, in this process unless a test is about the process itself."""

import gc
import json
import signal
import subprocess
import sys
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from io import BufferedReader, BytesIO, TextIOWrapper
from pathlib import Path
from unittest.mock import patch

import pytest

from trainer.cli import program

PROGRAM = str(Path(sys.executable).with_name("poker-trainer"))


def run(*words, stdin=b"", encoding="utf-8"):
    """Returns the exit status, the standard output and the standard error."""
    out, err = BytesIO(), BytesIO()
    with (
        _process_settings_restored(),
        patch.object(sys, "argv", [PROGRAM, *map(str, words)]),
        patch.object(sys, "stdin", TextIOWrapper(BufferedReader(BytesIO(stdin)), encoding)),
        redirect_stdout(TextIOWrapper(out, encoding)),
        redirect_stderr(TextIOWrapper(err, encoding, line_buffering=True)),
    ):
        with pytest.raises(SystemExit) as ended:
            program.run()
        return ended.value.code, out.getvalue().decode(encoding), err.getvalue().decode(encoding)


@contextmanager
def _process_settings_restored():
    """Export and import change these, expecting to have the process to themselves."""
    thresholds = gc.get_threshold()
    # A shell's background jobs are told to ignore Ctrl-C, and an unhandled SIGTERM would end all the tests.
    on_interrupt = signal.signal(signal.SIGINT, signal.default_int_handler)
    on_termination = signal.signal(signal.SIGTERM, lambda *_: pytest.fail("SIGTERM was not handled."))
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
        signal.signal(signal.SIGINT, on_interrupt)
        signal.signal(signal.SIGTERM, on_termination)


def run_as_process(*words, stdin=b""):
    done = subprocess.run([PROGRAM, *map(str, words)], input=stdin, capture_output=True, timeout=200)
    assert b"Traceback" not in done.stderr
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def answers(*words, stdin=b"", run=run):
    status, out, _ = run(*words, "--json", stdin=stdin)
    return status, [json.loads(line) for line in out.splitlines()]
