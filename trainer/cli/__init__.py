"""The `poker-trainer` command."""

import os


def main() -> None:
    # The matrices here are small: one thread is faster than several, and gives the same solve every time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from trainer.cli.program import run

    run()
