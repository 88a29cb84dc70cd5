"""The `poker-trainer` command."""

import gc
import os


def use_one_matrix_thread() -> None:
    """Limits numpy's matrix library to one thread. Call it before numpy is imported."""
    # The matrices here are small: one thread is faster than several, and gives the same solve every time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def main() -> None:
    use_one_matrix_thread()
    gc.disable()  # Until the imports are done, collections find nothing and slow the launch.
    from trainer.cli.program import run

    run()
