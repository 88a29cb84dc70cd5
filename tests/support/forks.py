"""Processes that are forked from one which has imported `warm_app`. Each starts seconds sooner for that."""

import multiprocessing
import os
import sys
from tempfile import NamedTemporaryFile

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.support.warm_app"])


def forked(function, *arguments, output=os.devnull, daemon=False):
    """Starts a process that calls the function, with its standard output going to the file `output`."""
    process = _FORKS.Process(target=_call, args=(function, arguments, output), daemon=daemon)
    process.start()
    return process


def printed_by(function, *arguments):
    """Calls the function in a process of its own, and returns the lines that it and its children print."""
    with NamedTemporaryFile("r") as output:
        process = forked(function, *arguments, output=output.name)
        process.join()
        assert process.exitcode == 0
        return output.read().splitlines()


def _call(function, arguments, output):
    os.dup2(os.open(output, os.O_WRONLY | os.O_APPEND), sys.stdout.fileno())
    function(*arguments)
